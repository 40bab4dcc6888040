package dev.turnlog.deploy.terminal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A command line that can be read in only one way: known options, each given once, and other words.
 * Starting picocli takes a fifth of a short run, so it is left the help, the errors and all else.
 */
public record PlainLine(Map<String, String> options, List<String> words) {
  /** Empty unless the line calls that command with only these switches and options with a value. */
  public static Optional<PlainLine> of(
      List<String> arguments, String command, Set<String> switches, Set<String> valued) {
    Iterator<String> rest = arguments.iterator();
    if (!rest.hasNext() || !rest.next().equals(command)) return Optional.empty();
    PlainLine line = new PlainLine(new HashMap<>(), new ArrayList<>());
    while (rest.hasNext()) {
      String word = rest.next();
      if (isPlain(word)) {
        line.words.add(word);
        continue;
      }
      String value = valued.contains(word) && rest.hasNext() ? rest.next() : "";
      if (!(switches.contains(word) || isPlain(value)) || line.options.put(word, value) != null)
        return Optional.empty();
    }
    return Optional.of(line);
  }

  public boolean has(String name) {
    return options.containsKey(name);
  }

  public <T> @Nullable T value(String name, Function<String, T> type) {
    String text = options.get(name);
    return text == null ? null : type.apply(text);
  }

  private static boolean isPlain(String word) {
    return !word.isEmpty() && !word.startsWith("-");
  }
}
