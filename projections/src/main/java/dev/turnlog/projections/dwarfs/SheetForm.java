package dev.turnlog.projections.dwarfs;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.projections.pages.Form;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes what a player has chosen in the order form into the sheet that the form holds. */
final class SheetForm {
  /** The fields of platoon 048 have names such as {@code P048-food}. */
  private static final Pattern PLATOON_FIELD = Pattern.compile("(P\\d{1,6})-move");

  private static final Pattern END = Pattern.compile("(?im)^\\h*end ?commands\\h*(?:#.*)?$");
  private static final Pattern TURN =
      Pattern.compile("(?im)^(\\h*(?:player[ :]*+[a-z]?\\d++ *+)?turn[ :]*+)\\d{1,9}");

  private SheetForm() {}

  static String empty(TurnReport view) {
    return "Player %s\nTurn %s\nStartCommands\n\nEndCommands"
        .formatted(view.kingdom().ruler().code(), view.turn() + 1);
  }

  /** While the choices have a gap, they stay in their fields. */
  static String sheetIn(Form form) {
    if (gapIn(form).isPresent()) return form.lines("text");
    return with(
        form.lines("text"),
        platoonsIn(form).flatMap(platoon -> ordersOf(platoon, form).stream()).toList());
  }

  /** What is missing before the choices make orders. */
  static Optional<String> gapIn(Form form) {
    return platoonsIn(form)
        .filter(
            platoon ->
                (form.has(platoon + "-party") && !form.has(platoon + "-errand"))
                    || (form.has(platoon + "-load")
                        && !form.text(platoon + "-errand").startsWith("J")))
        .findFirst()
        .map(
            platoon ->
                platoon + " sends dwarfs without a mission, or a load without a platoon to join");
  }

  /** Those that are for platoons to which the sheet gives no order yet. */
  static List<String> forIdle(String sheet, List<String> orders) {
    Set<String> busy = sheet.lines().map(SheetForm::subjectOf).collect(toSet());
    return orders.stream().filter(order -> !busy.contains(subjectOf(order))).toList();
  }

  /** Puts orders at the end of the sheet's own. */
  static String with(String sheet, List<String> orders) {
    if (orders.isEmpty()) return sheet;
    int end =
        END.matcher(sheet).results().findFirst().map(MatchResult::start).orElse(sheet.length());
    return sheet.substring(0, end).stripTrailing()
        + "\n"
        + String.join("\n", orders)
        + "\n"
        + sheet.substring(end);
  }

  static String forTurn(String sheet, int turn) {
    return TURN.matcher(sheet).replaceAll(head -> head.group(1) + turn);
  }

  private static String subjectOf(String line) {
    return line.strip().toUpperCase(Locale.ROOT).replaceFirst("^([PD]\\d+).*", "$1");
  }

  private static Stream<String> platoonsIn(Form form) {
    return form.fields().keySet().stream()
        .map(PLATOON_FIELD::matcher)
        .filter(Matcher::matches)
        .map(field -> field.group(1))
        .sorted();
  }

  /** The rules judge the lines, so nothing is checked here. */
  private static List<String> ordersOf(String platoon, Form form) {
    UnaryOperator<String> field = name -> form.text(platoon + "-" + name);
    List<String> orders = new ArrayList<>();
    BiConsumer<String, String> counted =
        (name, letter) -> {
          if (!field.apply(name).matches("0*")) orders.add(platoon + letter + field.apply(name));
        };
    if (!field.apply("name").isEmpty())
      orders.add(platoon + "N\"" + field.apply("name").replace('"', '\'') + "\"");
    if (!field.apply("errand").isEmpty()) orders.add(platoon + mission(field));
    if (!field.apply("move").isEmpty()) orders.add(platoon + "M" + field.apply("move"));
    counted.accept("food", "F");
    counted.accept("iron", "I");
    counted.accept("gold", "G");
    counted.accept("arm", "A");
    if (!field.apply("fortress").isEmpty()) orders.add(platoon + "B");
    counted.accept("recruit", "R");
    return orders;
  }

  /** An errand is J or K, and then its target. */
  private static String mission(UnaryOperator<String> field) {
    String verb = field.apply("errand").substring(0, 1);
    String target = field.apply("errand").substring(1);
    String party = field.apply("party").isEmpty() ? "1" : field.apply("party");
    return verb.equals("J") && !field.apply("load").matches("0*")
        ? "C" + party + field.apply("cargo") + field.apply("load") + target
        : verb + party + target;
  }
}
