package dev.turnlog.deploy.dwarfs;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.dwarfs.SheetInMail;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import jakarta.inject.Singleton;
import java.util.List;

/** Lets incoming mail find a sheet as the processor's own rules do. */
@Singleton
final class DwarfsMailOrders implements MailOrders {
  @Override
  public String ruleset() {
    return Dwarfs.RULESET;
  }

  @Override
  public Found in(String text) {
    return SheetInMail.in(text)
        .map(sheet -> new Found(List.of(sheet.text()), sheet.turn(), List.of(), sheet.whole()))
        .orElse(Found.NOTHING);
  }
}
