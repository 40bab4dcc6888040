package dev.turnlog.ingest.zerox;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.zerox.Zerox;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** An agent's action. */
@Singleton
final class ZeroxMailOrders implements MailOrders {
  private static final Pattern ORDER =
      Pattern.compile(
          "(?i)(?:\\d+ ?: ?)?(?:(?:look_around|look_at|move_to)\\b.*|(?:split|wait)[-+\\d (),]*)");

  @Override
  public String ruleset() {
    return Zerox.RULESET;
  }

  @Override
  public Found in(String text) {
    return MailOrders.lines(text, ORDER);
  }
}
