package dev.turnlog.ingest.cactus;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.cactus.Cactus;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;

/** The same commands as in a message to oneself. */
@Singleton
final class CactusMailOrders implements MailOrders {
  private static final Pattern ORDER =
      Pattern.compile(
          "(?i)cactus:.+|(?:cactus )?(?:(?:build|defhw|cancel) \\D?\\d+\\D?|vote (?:yes|no|true|false))");

  @Override
  public String ruleset() {
    return Cactus.RULESET;
  }

  @Override
  public Found in(String text) {
    return MailOrders.lines(text, ORDER);
  }
}
