package dev.turnlog.projections.dwarfs;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.projections.pages.Form;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.Sighting;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps the order form's fields and its sheet as two views of the same orders. */
final class SheetForm {
  /** The fields of platoon 048 have names such as {@code P048-food}. */
  private static final Pattern PLATOON_FIELD = Pattern.compile("(P\\d{1,6})-move");

  private static final Pattern END = Pattern.compile("(?im)^\\h*end ?commands\\h*(?:#.*)?$");
  private static final Pattern TURN =
      Pattern.compile("(?im)^(\\h*(?:player[ :]*+[a-z]?\\d++ *+)?turn[ :]*+)\\d{1,9}");

  /** Ends the name of a platoon's hidden field, which has the lines that its fields have shown. */
  static final String SHOWN = "-shown";

  private record Change(String platoon, PlatoonField field, String chosen, String shown) {}

  private SheetForm() {}

  /** The fields that show a sheet. */
  static Form fieldsOf(String sheet, TurnReport view) {
    List<String> lines = linesBeforeEnd(sheet);
    Map<String, String> fields = new HashMap<>();
    for (Platoon platoon : view.platoons())
      for (PlatoonField field : PlatoonField.values()) {
        String id = "P" + platoon.id();
        String line = lineOf(field, id, lines);
        if (line.isEmpty() || !isOffered(line, field, platoon, view)) continue;
        fields.putAll(field.valuesIn(id, lines));
        fields.merge(id + SHOWN, line, (earlier, next) -> earlier + "\n" + next);
      }
    return new Form(fields);
  }

  static String empty(TurnReport view) {
    return "Player %s\nTurn %s\nStartCommands\n\nEndCommands"
        .formatted(view.kingdom().ruler().code(), view.turn() + 1);
  }

  /** While the choices have a gap, they stay in their fields. */
  static String sheetIn(Form form) {
    if (gapIn(form).isPresent()) return form.lines("text");
    String sheet = form.lines("text");
    for (Change change : changesIn(form).toList()) sheet = with(sheet, change);
    return sheet;
  }

  /** What is missing before the choices make orders. */
  static Optional<String> gapIn(Form form) {
    List<String> lines = linesBeforeEnd(form.lines("text"));
    for (Change change : changesIn(form).toList()) {
      String typed = lineOf(change.field(), change.platoon(), lines);
      if (!typed.isEmpty() && !typed.equals(change.shown()) && !typed.equals(change.chosen()))
        return Optional.of(
            "the sheet says "
                + typed
                + ", and the fields say "
                + (change.chosen().isEmpty() ? "nothing of it" : change.chosen())
                + "; make the two agree");
    }
    return platoonsIn(form)
        .filter(
            platoon ->
                form.has(platoon + "-errand")
                    || lineOf(
                            PlatoonField.MISSION,
                            platoon,
                            form.lines(platoon + SHOWN).lines().toList())
                        .isEmpty())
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

  /** The fields whose order is another than the page was made with. */
  private static Stream<Change> changesIn(Form form) {
    return platoonsIn(form)
        .flatMap(
            platoon ->
                Stream.of(PlatoonField.values())
                    .map(
                        field ->
                            new Change(
                                platoon,
                                field,
                                field.lineIn(platoon, form),
                                lineOf(
                                    field, platoon, form.lines(platoon + SHOWN).lines().toList()))))
        .filter(change -> !change.chosen().equals(change.shown()));
  }

  private static String lineOf(PlatoonField field, String platoon, List<String> lines) {
    return field.lineIn(platoon, new Form(field.valuesIn(platoon, lines)));
  }

  private static List<String> linesBeforeEnd(String sheet) {
    return sheet.lines().takeWhile(line -> !END.matcher(line).matches()).toList();
  }

  /** In the place of the line that the field has shown, since work is done in the sheet's order. */
  private static String with(String sheet, Change change) {
    List<String> lines = new ArrayList<>(List.of(sheet.split("\n", -1)));
    boolean placed = false;
    for (int at = linesBeforeEnd(sheet).size() - 1; at >= 0; at--) {
      if (change.field().match(change.platoon(), lines.get(at)).isEmpty()
          || (placed && !change.field().isCount())) continue;
      if (placed || change.chosen().isEmpty()) lines.remove(at);
      else lines.set(at, change.chosen());
      placed = true;
    }
    return placed || change.chosen().isEmpty()
        ? String.join("\n", lines)
        : with(sheet, List.of(change.chosen()));
  }

  /** A list cannot show a cave or a platoon that it does not offer. */
  private static boolean isOffered(
      String line, PlatoonField field, Platoon platoon, TurnReport view) {
    if (field == PlatoonField.MOVE)
      return KingdomPage.caveOf(view, platoon).exits().stream()
          .anyMatch(exit -> line.endsWith("M" + exit));
    if (field != PlatoonField.MISSION) return true;
    Stream<String> targets =
        line.contains("K")
            ? view.sightings().stream().map(Sighting::platoon)
            : view.platoons().stream().map(Platoon::id).filter(id -> !id.equals(platoon.id()));
    return targets.anyMatch(id -> line.endsWith("P" + id));
  }
}
