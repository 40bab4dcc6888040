package dev.turnlog.ingest.raiders;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.raiders.Raiders;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** The commander's orders. */
@Singleton
final class RaidersMailOrders implements MailOrders {
  /** A capital and no number make it a sentence, or the initial under a mail. */
  private static final Pattern ORDER =
      Pattern.compile(
          "(?:(?:at|mv|vs|wt|r)(?:[ ;].*)?|(?i:(?:at|mv|vs|wt|r)[ ;].*\\d.*|wt(?:;.*)?))(?<![.!?,])");

  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  @Override
  public Found in(String text) {
    return MailOrders.lines(text, ORDER);
  }
}
