package dev.turnlog.ingest.dwarfs;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.dwarfs.SheetLines;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Makes a sheet of a player's lines. What its head lacks is taken from the quoted report. */
public final class DwarfsMailOrders implements MailOrders {
  @Override
  public String ruleset() {
    return Dwarfs.RULESET;
  }

  @Override
  public Look lookOf(String line) {
    String text = MailOrders.withoutFullStop(line);
    // A report has such a line too, which is not worth a word in each answer.
    if (text.startsWith("Turn: ")) return Look.PROSE;
    if (SheetLines.belongsToSheet(text)) return Look.ORDER;
    return Dwarfs.looksLikeOrder(text) ? Look.GARBLED : Look.PROSE;
  }

  @Override
  public Optional<String> headIn(String mail) {
    return SheetLines.promptedHead(mail);
  }

  /** A garbled line goes into the sheet, as the rules skip it and say how to mend it. */
  @Override
  public Found in(String text) {
    Found lines =
        MailOrders.lines(
            text, line -> SheetLines.belongsToSheet(line) || Dwarfs.looksLikeOrder(line));
    return SheetLines.sheetOf(lines.commands())
        .map(
            sheet ->
                new Found(
                    List.of(sheet.text()), OptionalInt.of(sheet.turn()), lines.ignored(), true))
        .orElse(Found.NOTHING);
  }
}
