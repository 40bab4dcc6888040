package dev.turnlog.ingest.zerox;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.List;
import java.util.regex.Pattern;

/** An agent's action. */
public final class ZeroxMailOrders implements MailOrders {
  private static final String WHO = "(?:\\d++ ?: ?)?";
  private static final String NUMBERS = "[-+\\d (),]*+";
  private static final Pattern ORDER =
      Pattern.compile(
          "(?i)"
              + WHO
              + "(?:(?:look_around|look_at|move_to|split|wait)"
              + NUMBERS
              + "|move_to"
              + NUMBERS
              + "(?<=[\\d)] )if (?:free|population|resource).*)");

  /** An action among other words, a mistyped one, or the rest of one that was wrapped. */
  private static final Pattern GARBLED =
      Pattern.compile(
          "(?i).*(?:look_a|move_to).*|\\W*+"
              + WHO
              + "(?:look ?around\\W*+|(?:split|wait)\\W*+(?:\\d.*)?|[a-z_ ]{1,12}[ (]++[-+]?\\d[ ,]++[-+]?\\d\\)?(?: if .*)?)|(?:(?:if|and) )?(?:population ?<|resource ?>).*|(?:(?:if|and) )?free(?: else.*)?|else .*");

  @Override
  public String ruleset() {
    return Zerox.RULESET;
  }

  @Override
  public Look lookOf(String line) {
    String text = MailOrders.withoutFullStop(line);
    return ORDER.matcher(text).matches()
        ? Look.ORDER
        : GARBLED.matcher(text).matches() ? Look.GARBLED : Look.PROSE;
  }

  /** An action may complete the turn, and then cannot be mended. */
  @Override
  public boolean isAllOrNothing() {
    return true;
  }

  @Override
  public Found in(String text) {
    Found lines = MailOrders.lines(text, ORDER);
    List<String> actions = lines.commands().stream().distinct().toList();
    if (actions.size() > 1)
      throw new BadInputException("a turn has one action, and your mail has " + actions.size());
    return lines.as(actions);
  }
}
