package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsEvent;
import dev.turnlog.schemas.dwarfs.DwarfsOrder;
import dev.turnlog.schemas.dwarfs.LineFault;
import dev.turnlog.schemas.dwarfs.OrderLine;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetFault;
import dev.turnlog.schemas.dwarfs.SheetLine;
import dev.turnlog.schemas.dwarfs.SheetRejected;
import dev.turnlog.schemas.dwarfs.SkippedLine;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the sheet in a mail, and reads it in the light of its sender's last report. */
public final class OrderSheet {
  /** Any of the three parts of the head, on one line or several. */
  private static final Pattern HEAD =
      Pattern.compile(
          "(?i)(?:player[ :]*+(?<player>[a-z]?\\d++) *+)?(?:turn[ :]*+(?<turn>\\d{1,9}) *+)?(?<start>start ?commands)?");

  private static final Pattern END = Pattern.compile("(?i)end ?commands");

  private OrderSheet() {}

  /** A {@link SheetAccepted} or a {@link SheetRejected}, whatever the text. */
  public static DwarfsEvent read(String text, TurnReport view) {
    List<SheetLine> lines = Typing.meaningfulLines(text);
    int start = indexOf(lines, 0, OrderSheet::starts);
    if (start == lines.size()) return rejection(SheetFault.NO_START, 0, view);
    Optional<SheetRejected> badHead = checkHead(lines.subList(0, start + 1), view);
    if (badHead.isPresent()) return badHead.get();
    int end = indexOf(lines, start, OrderSheet::ends);
    if (end == lines.size()) return rejection(SheetFault.NO_END, 0, view);

    List<OrderLine> orders = new ArrayList<>();
    List<SkippedLine> skipped = new ArrayList<>();
    for (SheetLine line : lines.subList(start + 1, end)) {
      if (orders.size() + skipped.size() == Dwarfs.ORDER_LINES) {
        skipped.add(new SkippedLine(Typing.shortened(line), LineFault.TOO_MANY_LINES));
        break;
      }
      try {
        DwarfsOrder order = OrderSyntax.parse(line.text());
        OrderCheck.against(view, order);
        orders.add(new OrderLine(Typing.shortened(line), order));
      } catch (BadLine bad) {
        skipped.add(new SkippedLine(Typing.shortened(line), bad.fault()));
      }
    }
    int second = indexOf(lines, end, OrderSheet::starts);
    if (second < lines.size())
      skipped.add(new SkippedLine(Typing.shortened(lines.get(second)), LineFault.SECOND_SHEET));
    return new SheetAccepted(view.kingdom().ruler().player(), orders, skipped);
  }

  static SheetRejected rejection(SheetFault fault, int line, TurnReport view) {
    return new SheetRejected(fault, line, view.kingdom().ruler().code(), view.turn() + 1);
  }

  private static Optional<SheetRejected> checkHead(List<SheetLine> head, TurnReport view) {
    Optional<SheetLine> player = lastValue(head, "player");
    Optional<SheetLine> turn = lastValue(head, "turn");
    int start = head.get(head.size() - 1).number();
    if (player.isEmpty()) return Optional.of(rejection(SheetFault.NO_PLAYER, start, view));
    if (turn.isEmpty()) return Optional.of(rejection(SheetFault.NO_TURN, start, view));
    if (!player.get().text().equalsIgnoreCase(view.kingdom().ruler().code()))
      return Optional.of(rejection(SheetFault.WRONG_PLAYER, player.get().number(), view));
    if (Integer.parseInt(turn.get().text()) != view.turn() + 1)
      return Optional.of(rejection(SheetFault.WRONG_TURN, turn.get().number(), view));
    return Optional.empty();
  }

  /** The last counts, since the mail above a sheet may hold an old report. */
  static Optional<SheetLine> lastValue(List<SheetLine> head, String part) {
    return head.stream()
        .flatMap(
            line ->
                part(line.text(), part).map(value -> new SheetLine(line.number(), value)).stream())
        .reduce((earlier, later) -> later);
  }

  static boolean ends(String line) {
    return END.matcher(line).matches();
  }

  static boolean isHead(String line) {
    return HEAD.matcher(line).matches();
  }

  static boolean starts(String line) {
    return part(line, "start").isPresent();
  }

  private static Optional<String> part(String line, String name) {
    Matcher head = HEAD.matcher(line);
    return head.matches() ? Optional.ofNullable(head.group(name)) : Optional.empty();
  }

  /** The size of the list if there is no such line. */
  static int indexOf(List<SheetLine> lines, int from, Predicate<String> test) {
    int index = from;
    while (index < lines.size() && !test.test(lines.get(index).text())) index++;
    return index;
  }
}
