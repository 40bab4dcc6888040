package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.dwarfs.SheetLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes a sheet of the lines that a player has written in a mail. No rule depends on this. */
public final class SheetLines {
  private static final Pattern PROMPT =
      Pattern.compile("(?i)sheet ++begins: *+player ++(\\w++) ++turn ++(\\d{1,9})");

  /** {@code turn} is the one that its head names. */
  public record Sheet(String text, int turn) {}

  private SheetLines() {}

  /** Whether a line is a well-formed order, a part of the head, or the end. */
  public static boolean belongsToSheet(String line) {
    return Typing.meaningfulLines(line).stream()
        .map(SheetLine::text)
        .anyMatch(
            text -> OrderSheet.isHead(text) || OrderSheet.ends(text) || OrderSyntax.fits(text));
  }

  /** The head that the newest report in a mail asks for. */
  public static Optional<String> promptedHead(String mail) {
    return PROMPT
        .matcher(mail)
        .results()
        .max(Comparator.comparingInt(found -> Integer.parseInt(found.group(2))))
        .map(found -> "Player " + found.group(1) + " Turn " + found.group(2));
  }

  /**
   * Empty if the lines are a head at most. Throws {@link BadInputException} unless they are one
   * sheet, with nothing outside it.
   */
  public static Optional<Sheet> sheetOf(List<String> written) {
    List<SheetLine> lines = Typing.meaningfulLines(String.join("\n", written));
    int first = OrderSheet.indexOf(lines, 0, line -> !OrderSheet.isHead(line));
    if (first == lines.size()) return Optional.empty();
    int end = OrderSheet.indexOf(lines, first, OrderSheet::ends);
    if (end == lines.size())
      throw new BadInputException(
          "a sheet replaces the one before it whole, so write all your orders, and 'EndCommands' below them");
    List<String> orders = lines.subList(first, end).stream().map(SheetLine::text).toList();
    if (orders.stream().anyMatch(OrderSheet::isHead))
      throw new BadInputException(Text.quote(orders.get(0)) + " stands above your sheet's head");
    int below = OrderSheet.indexOf(lines, end + 1, line -> !OrderSheet.isHead(line));
    if (below < lines.size())
      throw new BadInputException(
          Text.quote(lines.get(below).text()) + " stands below your sheet's end");

    List<SheetLine> head = lines.subList(0, first);
    String turn = valueOf("turn", head);
    List<String> sheet =
        new ArrayList<>(
            List.of("Player " + valueOf("player", head), "Turn " + turn, "StartCommands"));
    sheet.addAll(orders);
    sheet.add("EndCommands");
    return Optional.of(new Sheet(String.join("\n", sheet), Integer.parseInt(turn)));
  }

  private static String valueOf(String part, List<SheetLine> head) {
    return OrderSheet.lastValue(head, part)
        .map(SheetLine::text)
        .orElseThrow(
            () ->
                new BadInputException(
                    "your sheet does not name its "
                        + part
                        + "; begin it as the last line of this mail says"));
  }
}
