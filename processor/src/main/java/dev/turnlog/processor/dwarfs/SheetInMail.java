package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.SheetLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a command that is a whole mail, with the report quoted in it. */
public final class SheetInMail {
  /** The last line of a report, quoted or not. */
  private static final Pattern PROMPT =
      Pattern.compile(
          "(?i)[> ]*+your next sheet begins: *+(player \\w++ turn \\d{1,9} startcommands)");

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
      if (OrderSyntax.fits(line.text())) lines.set(line.number() - 1, line.text());
    lines.set(prompt.number() - 1, prompt.text());
    return String.join("\n", lines);
  }

  private static boolean isQuoted(String line) {
    return line.startsWith(">");
  }

  private static String unquoted(String line) {
    return line.replaceFirst("^[> ]+", "");
  }
}
