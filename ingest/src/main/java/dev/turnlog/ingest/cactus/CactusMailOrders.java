package dev.turnlog.ingest.cactus;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.cactus.Cactus;
import java.util.regex.Pattern;

/** The same commands as in a message to oneself. */
public final class CactusMailOrders implements MailOrders {
  private static final Pattern ORDER =
      Pattern.compile(
          "(?i)cactus: ?\\S++(?: \\S++)?|(?:cactus )?(?:(?:build|defhw|cancel) \\D?\\d+[^\\d']?|vote (?:yes|no|true|false))");

  /** A command among other words, a verb without its word, or some word and a planet. */
  private static final Pattern GARBLED =
      Pattern.compile(
          "(?i).*\\b(?:(?:build|defhw|cancel)\\W*+\\d|vote\\W++(?:yes|no)\\b).*|\\W*+(?:cactus|build|defhw|cancel|vote)\\b.*|\\p{L}++ (?:\\d{1,3}|yes|no)");

  @Override
  public String ruleset() {
    return Cactus.RULESET;
  }

  @Override
  public Look lookOf(String line) {
    String text = MailOrders.withoutFullStop(line);
    return ORDER.matcher(text).matches()
        ? Look.ORDER
        : GARBLED.matcher(text).matches() ? Look.GARBLED : Look.PROSE;
  }

  @Override
  public Found in(String text) {
    return MailOrders.lines(text, ORDER);
  }
}
