package dev.turnlog.projections.raiders;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.raiders.CommandWords;
import dev.turnlog.schemas.raiders.OrderRefused;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.RunRequested;
import dev.turnlog.schemas.raiders.VesselsOrdered;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the commander hears back after a command. */
final class Answers {
  private Answers() {}

  static List<String> to(Entry entry) {
    return entry.events().stream()
        .map(event -> wording(event, entry))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<String> wording(Event event, Entry entry) {
    if (event instanceof VesselsOrdered ordered) {
      return Optional.of(
          ordered.labels().isEmpty()
              ? "Every ship has orders already."
              : String.join(" ", ordered.labels()) + ": " + StatusLines.orders(ordered.orders()));
    }
    if (event instanceof RunRequested run)
      return Optional.of("Running for up to " + Text.count(run.hours(), "hour") + ".");
    if (event instanceof OrderRefused refused) {
      return Optional.of(
          (refused.order() == 0
                  ? "Refused: "
                  : "All refused, for order "
                      + refused.order()
                      + quoted(refused.order(), entry)
                      + ": ")
              + cause(refused)
              + ".");
    }
    if (event instanceof CommandMistimed mistimed)
      return Optional.of(
          "Refused: it was not for turn " + mistimed.openTurn() + ", which was open.");
    if (event instanceof GameSuspended)
      return Optional.of("Not counted: the game is suspended until its host resumes it.");
    return Optional.empty();
  }

  static String cause(OrderRefused refused) {
    String word = Text.quote(refused.word());
    return switch (refused.reason()) {
      case UNKNOWN_VERB -> word + " is not an order; the orders are 'at', 'mv', 'vs', 'wt' and 'r'";
      case INCOMPLETE ->
          "write "
              + refused.word()
              + (refused.word().equals("mv") ? " SHIP... X Y" : " SHIP... TARGET");
      case UNKNOWN_VESSEL -> "there is no vessel " + word;
      case NOT_A_SHIP -> word + " is not one of your ships";
      case NOT_AN_ENEMY -> word + " is not a raider, and only raiders can be attacked";
      case BAD_COORDINATE ->
          "a coordinate is a number above 0 and up to " + Raiders.MAP_SIZE + ", not " + word;
      case BAD_HOURS -> "a run lasts 1 to " + Raiders.LAST_HOUR + " whole hours, not " + word;
      case SHIPS_WITHOUT_ORDERS -> "give orders to " + refused.word() + " first; 'wt' holds them";
      case TOO_MANY_ORDERS ->
          "a command may hold " + Raiders.ORDERS_PER_COMMAND + " orders at most";
      case GAME_OVER -> "the game is over";
    };
  }

  private static String quoted(int order, Entry entry) {
    return Stream.of(((Command) entry.input()).text().split("[;\\r\\n]", 0))
        .map(String::strip)
        .filter(text -> !CommandWords.split(text, List.of()).isEmpty())
        .skip(order - 1L)
        .findFirst()
        .map(text -> ", " + Text.quote(text))
        .orElse("");
  }
}
