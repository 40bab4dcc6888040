package dev.turnlog.ingest.raiders;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.raiders.Raiders;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/**
 * The commander's orders. A sentence that starts with "at" ends with a stop, and an order does not.
 */
@Singleton
final class RaidersMailOrders implements MailOrders {
  private static final Pattern ORDER =
      Pattern.compile("(?i)(?:at|mv|vs|wt|r)(?:[ ;].*)?(?<![.!?,])");

  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  @Override
  public Found in(String text) {
    return MailOrders.lines(text, ORDER);
  }
}
