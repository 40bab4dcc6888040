package dev.turnlog.projections.status;

import static java.util.stream.Collectors.joining;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.TurnClock;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.Spans;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Says what a game waits for, and why its deadline has moved.
 *
 * @param isInsider whether the reader may know who is awaited
 * @param waitsForMailbox whether an awaited player's replies cannot be fetched
 */
record ClockNotes(
    GameStatus game, boolean isInsider, List<Integer> notIn, boolean waitsForMailbox) {
  List<String> sentences() {
    List<String> notes = new ArrayList<>();
    if (game.isOver()) return notes;
    if (game.facts().clock().awaitsPlugin())
      notes.add(
          "This game waits until the host installs its plug-in, "
              + game.journal().ruleset()
              + ". It takes no orders, and its clock stands still.");
    if (game.state() == GameState.PAUSED)
      notes.add(
          "The host has paused this game. Orders are taken, and wait until the host lets it go on.");
    if (game.awaitsStart())
      notes.add(
          "No time runs until every seat is in, or the host starts the game."
              + (isInsider && !notIn.isEmpty() ? " It waits for " + seats(notIn) + "." : ""));
    OptionalLong deadline = game.deadlineEpochMillis();
    if (isInsider && game.hosted() && game.goesOnByItself())
      insidersNote(deadline.isPresent() || game.awaitsStart()).ifPresent(notes::add);
    if (deadline.isEmpty()) return notes;
    if (waitsForMailbox)
      notes.add(
          "The site cannot read its mailbox. This turn stays open until it can, and then gets that time back.");
    if (game.clock().ownTimer().isPresent())
      notes.add("This turn has a deadline of its own, which the host has set or restored.");
    game.clock()
        .delays()
        .forEach(
            (hold, millis) -> {
              if (millis >= 1000)
                notes.add(
                    "The deadline has moved by "
                        + Spans.spell(Duration.ofMillis(millis))
                        + ", for the time in which "
                        + words(hold)
                        + ".");
            });
    return notes;
  }

  private Optional<String> insidersNote(boolean hasDeadline) {
    boolean forStandIns =
        !game.awaited().isEmpty() && game.awaited().stream().allMatch(game.presence()::hasStandIn);
    if (game.closesEarly() || !(game.awaited().isEmpty() || forStandIns)) return Optional.empty();
    String until = hasDeadline ? "its deadline" : "the host closes it";
    if (!game.presence().isAnybodyPlaying())
      return Optional.of(
          "No player is active in this game, so the turn stays open until "
              + until
              + " or a player comes.");
    return forStandIns
        ? Optional.empty()
        : Optional.of(
            "All orders are in. They can be changed, since the turn stays open until "
                + until
                + ".");
  }

  private static String seats(List<Integer> players) {
    return (players.size() == 1 ? "seat " : "seats ")
        + players.stream().map(String::valueOf).collect(joining(", "));
  }

  private static String words(TurnClock.Hold hold) {
    return switch (hold) {
      case PAUSE -> "the game was paused";
      case SUSPENSION -> "the game was suspended";
      case PLUGIN -> "the game's plug-in was missing";
      case OUTAGE -> "the site took no orders (an outage)";
      case MAILBOX -> "the site could not read its mailbox";
    };
  }
}
