package dev.turnlog.ingest.mail;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A bean by which a game finds its orders in a mail. Without one, all own words are one command.
 */
public interface MailOrders {
  /**
   * What one text holds.
   *
   * @param turn the one that the orders name themselves
   * @param ignored the player's own lines that are no orders
   * @param whole false if the orders are cut off, or there are none
   */
  record Found(List<String> commands, OptionalInt turn, List<String> ignored, boolean whole) {
    public static final Found NOTHING = new Found(List.of(), OptionalInt.empty(), List.of(), false);
  }

  String ruleset();

  /** The text may hold anything else that mail does, such as a quoted report. */
  Found in(String text);

  /** For a game with a command to a line. A line that does not look like one is never journaled. */
  static Found lines(String text, Pattern order) {
    Map<Boolean, List<String>> lines =
        OwnWords.in(text).stream().collect(Collectors.partitioningBy(order.asMatchPredicate()));
    List<String> commands = lines.getOrDefault(true, List.of());
    return new Found(
        commands, OptionalInt.empty(), lines.getOrDefault(false, List.of()), !commands.isEmpty());
  }
}
