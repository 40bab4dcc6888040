package dev.turnlog.ingest.mail;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * How a game knows its orders among the lines that a player has newly written. Without one, all
 * those lines are one command.
 */
public interface MailOrders {
  /** What one line is. Only an order can enter the journal. */
  enum Look {
    ORDER,
    /** Probably meant as an order, but none as it stands. */
    GARBLED,
    PROSE
  }

  /**
   * What a player's lines come to.
   *
   * @param turn the one that the orders name themselves
   * @param ignored the lines that are in no command
   * @param whole false if the orders are cut off, or there are none
   */
  record Found(List<String> commands, OptionalInt turn, List<String> ignored, boolean whole) {
    public static final Found NOTHING = new Found(List.of(), OptionalInt.empty(), List.of(), false);

    /** The same lines, made into other commands. */
    public Found as(List<String> others) {
      return commands.isEmpty() ? this : new Found(others, turn, ignored, whole);
    }
  }

  String ruleset();

  /** Takes the new lines. A {@link BadInputException} says why none of them may count. */
  Found in(String text);

  /** The line has no prefix, no blanks at its ends, and at most 1,000 characters. */
  default Look lookOf(String line) {
    return in(line).commands().isEmpty() ? Look.PROSE : Look.ORDER;
  }

  /** Whether one garbled line keeps all the others from counting. */
  default boolean isAllOrNothing() {
    return false;
  }

  /** What is to be put above the new lines, from the whole mail with its quotations. */
  default Optional<String> headIn(String mail) {
    return Optional.empty();
  }

  /** For a game with a command to a line. */
  static Found lines(String text, Pattern order) {
    return lines(text, order.asMatchPredicate());
  }

  /** A command loses the full stop that a phone puts after its last word. */
  static Found lines(String text, Predicate<String> isOrder) {
    Map<Boolean, List<String>> lines =
        text.lines()
            .collect(Collectors.partitioningBy(line -> isOrder.test(withoutFullStop(line))));
    List<String> commands =
        lines.getOrDefault(true, List.of()).stream().map(MailOrders::withoutFullStop).toList();
    return new Found(
        commands, OptionalInt.empty(), lines.getOrDefault(false, List.of()), !commands.isEmpty());
  }

  static String withoutFullStop(String line) {
    return line.endsWith(".") || line.endsWith("!")
        ? line.substring(0, line.length() - 1).stripTrailing()
        : line;
  }
}
