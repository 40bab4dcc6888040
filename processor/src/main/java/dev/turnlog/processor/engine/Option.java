package dev.turnlog.processor.engine;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One setting of a new game. Its name counts in any letter case, and the last value given wins.
 *
 * @param expected what a value must be, in words
 * @param parser empty for a value that is not as expected
 */
public record Option<T>(String name, String expected, Function<String, Optional<T>> parser) {

  public static Option<Integer> number(String name, int low, int high) {
    return new Option<>(
        name,
        "a whole number from " + low + " to " + high,
        text ->
            Optional.of(text)
                .filter(digits -> digits.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .filter(number -> low <= number && number <= high));
  }

  /** {@code words} are in lower case. */
  public static <T> Option<T> oneOf(String name, String expected, Map<String, T> words) {
    return new Option<>(
        name, expected, text -> Optional.ofNullable(words.get(text.toLowerCase(Locale.ROOT))));
  }

  /** The name of the first setting that is for none of the options. */
  public static Optional<String> unknownIn(List<Setting> settings, List<Option<?>> options) {
    return settings.stream()
        .filter(setting -> options.stream().noneMatch(option -> option.isSetBy(setting)))
        .map(Setting::name)
        .findFirst();
  }

  /** What is wrong with the settings of a ruleset that has these options. */
  public static Optional<String> flawIn(
      List<Setting> settings, String ruleset, List<Option<?>> options) {
    String names = options.stream().map(Option::name).collect(joining(", "));
    return unknownIn(settings, options)
        .map(name -> ruleset + " has no option " + Text.quote(name) + "; it has " + names)
        .or(() -> options.stream().flatMap(option -> option.flawIn(settings).stream()).findFirst());
  }

  /** Throws {@link BadInputException} if the value is not as expected. */
  public T in(List<Setting> settings, T otherwise) {
    return textsIn(settings)
        .reduce((earlier, later) -> later)
        .map(text -> parser.apply(text).orElseThrow(() -> new BadInputException(complaintOf(text))))
        .orElse(otherwise);
  }

  /** What is wrong with any of the values given, be it the last or not. */
  public Optional<String> flawIn(List<Setting> settings) {
    return textsIn(settings)
        .filter(text -> parser.apply(text).isEmpty())
        .findFirst()
        .map(this::complaintOf);
  }

  /** As a form offers it. {@code choices} are all its values, if they are few. */
  public GameOption described(String meaning, Object byDefault, String... choices) {
    return new GameOption(name, meaning, expected, byDefault.toString(), List.of(choices));
  }

  public boolean isSetBy(Setting setting) {
    return name.equalsIgnoreCase(setting.name().strip());
  }

  private Stream<String> textsIn(List<Setting> settings) {
    return settings.stream().filter(this::isSetBy).map(setting -> setting.value().strip());
  }

  private String complaintOf(String text) {
    return name + " must be " + expected + ", not " + Text.quote(text);
  }
}
