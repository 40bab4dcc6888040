package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.SheetLine;
import dev.turnlog.schemas.mail.QuoteMarks;
import dev.turnlog.schemas.mail.ReplyTag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a sheet among the other lines of a mail. */
public final class SheetInMail {
  /** The last line of a report, quoted or not. */
  private static final Pattern PROMPT =
      Pattern.compile(
          "(?i)[> ]*+your next sheet begins: *+(player \\w++ turn \\d{1,9} startcommands)");

  /**
   * A sheet, and nothing else of the mail that it came in.
   *
   * @param turn the one that its head names
   * @param whole false if it has no end, so that only its head is kept
   */
  public record Sheet(String text, OptionalInt turn, boolean whole) {}

  private SheetInMail() {}

  /**
   * If the orders stand beneath a report's last line, makes that line a plain head, and blanks the
   * quoted text below it. Version 3 decides journals through this, so a change needs new rules.
   */
  public static String withPlainHead(String text) {
    SheetLine prompt = null;
    for (SheetLine line : Typing.meaningfulLines(text)) {
      if (OrderSheet.starts(line.text())) return text;
      if (prompt != null && OrderSheet.ends(line.text())) break;
      Matcher head = PROMPT.matcher(line.text());
      if (head.matches()) prompt = new SheetLine(line.number(), head.group(1));
    }
    if (prompt == null) return text;
    List<String> lines = new ArrayList<>(text.lines().toList());
    List<SheetLine> quoted = new ArrayList<>();
    for (SheetLine line : Typing.meaningfulLines(text)) {
      if (line.number() <= prompt.number()) continue;
      if (OrderSheet.ends(line.text())) break;
      if (!isQuoted(line.text())) continue;
      lines.set(line.number() - 1, "");
      quoted.add(new SheetLine(line.number(), unquoted(line.text())));
      if (OrderSheet.ends(unquoted(line.text()))) quoted.clear(); // those were an older sheet's
    }
    // An editor goes on quoting when its user starts a new line inside a quotation.
    for (SheetLine line : quoted)
      if (isOrder(line.text())) lines.set(line.number() - 1, line.text());
    lines.set(prompt.number() - 1, prompt.text());
    return String.join("\n", lines);
  }

  /** A journal keeps a command for good, and must not be given a signature or an address. */
  public static Optional<Sheet> in(String mail) {
    String plain = withPlainHead(mail);
    List<SheetLine> lines = Typing.meaningfulLines(plain);
    int start = OrderSheet.indexOf(lines, 0, OrderSheet::starts);
    int end = OrderSheet.indexOf(lines, start, OrderSheet::ends);
    if (start == lines.size()) return Optional.empty();
    List<String> orders =
        lines.subList(start + 1, end).stream()
            .map(SheetLine::text)
            .filter(line -> !isQuoted(line) || isOrder(unquoted(line)))
            .toList();
    // Otherwise the end is that of an older sheet, in a mail that is quoted below.
    boolean whole = end < lines.size() && orders.stream().noneMatch(SheetInMail::startsOtherMail);
    boolean onlyTheReport = !plain.equals(mail) && orders.stream().noneMatch(SheetInMail::isOrder);
    if (!whole && onlyTheReport) return Optional.empty();

    List<SheetLine> head = lines.subList(0, start + 1);
    Optional<String> turn = OrderSheet.lastValue(head, "turn").map(SheetLine::text);
    List<String> sheet = new ArrayList<>();
    OrderSheet.lastValue(head, "player").ifPresent(code -> sheet.add("Player " + code.text()));
    turn.ifPresent(number -> sheet.add("Turn " + number));
    sheet.add("StartCommands");
    if (whole) {
      sheet.addAll(orders);
      sheet.add("EndCommands");
      // The rules then point out that there was a second sheet.
      if (OrderSheet.indexOf(lines, end, OrderSheet::starts) < lines.size())
        sheet.add("StartCommands");
    }
    return Optional.of(
        new Sheet(
            String.join("\n", sheet),
            turn.stream().mapToInt(Integer::parseInt).findFirst(),
            whole));
  }

  private static boolean isQuoted(String line) {
    return line.startsWith(">");
  }

  private static String unquoted(String line) {
    return line.replaceFirst("^[> ]+", "");
  }

  private static boolean startsOtherMail(String line) {
    return OrderSheet.starts(line) || line.equals(QuoteMarks.START) || !ReplyTag.in(line).isEmpty();
  }

  private static boolean isOrder(String line) {
    try {
      OrderSyntax.parse(line);
      return true;
    } catch (BadLine none) {
      return false;
    }
  }
}
