package dev.turnlog.ingest.reconcile;

import dev.turnlog.processor.site.GameStatus;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Something that a game's status asks for. While it stays equal, it is the same task.
 *
 * @param sequence the journal's entry that it was planned on
 * @param siteEntry the site's entry that it was planned on
 * @param dueEpochMillis 0 for at once
 */
record Task(Kind kind, long sequence, long siteEntry, long dueEpochMillis) {
  /** If a stand-in has given no orders so long after the deadline, the turn closes without them. */
  private static final long STAND_IN_MILLIS = 10_000;

  /** The most urgent first. */
  enum Kind {
    NOTE_PLUGIN,
    CLOSE_TURN,
    PLAY_COMPUTERS,
    PLAY_STAND_INS,
    START_CLOCK,
    PLAN_MAIL
  }

  /** Whether it ends the players' time. */
  boolean passesDeadline() {
    return dueEpochMillis > 0 && (kind == Kind.CLOSE_TURN || kind == Kind.PLAY_STAND_INS);
  }

  /**
   * The whole plan for a game that lacks its plug-in, or whose facts still say so; empty for
   * others.
   */
  static Optional<List<Task>> aboutPlugin(GameStatus game, boolean isMissing) {
    boolean isNoted = game.facts().clock().awaitsPlugin();
    if (isMissing == isNoted || game.facts().deleted() || (isMissing && game.isOver()))
      return isMissing ? Optional.of(List.of()) : Optional.empty();
    return Optional.of(List.of(of(Kind.NOTE_PLUGIN, game, 0)));
  }

  /** The plan for a game. {@code mailDue} is when it next owes anybody a letter. */
  static List<Task> in(GameStatus game, boolean mayStart, OptionalLong mailDue) {
    Map<Kind, Long> due = new EnumMap<>(Kind.class);
    if (game.goesOnByItself()) {
      OptionalLong deadline = game.deadlineEpochMillis();
      boolean standIns = game.awaited().stream().anyMatch(game.presence()::hasStandIn);
      // The close would forget whose orders have let the clock start.
      if (game.closesEarly() && !mayStart) due.put(Kind.CLOSE_TURN, 0L);
      else
        deadline.ifPresent(
            time -> due.put(Kind.CLOSE_TURN, time + (standIns ? STAND_IN_MILLIS : 0)));
      if (game.awaited().stream().anyMatch(game.facts()::isComputer))
        due.put(Kind.PLAY_COMPUTERS, 0L);
      // With nobody to wait for, stand-ins would end the game before a holder could come back.
      if (standIns)
        (game.presence().isAnybodyPlaying() ? OptionalLong.of(0) : deadline)
            .ifPresent(time -> due.put(Kind.PLAY_STAND_INS, time));
    }
    if (mayStart) due.put(Kind.START_CLOCK, 0L);
    mailDue.ifPresent(time -> due.put(Kind.PLAN_MAIL, time));
    return due.entrySet().stream().map(task -> of(task.getKey(), game, task.getValue())).toList();
  }

  private static Task of(Kind kind, GameStatus game, long dueEpochMillis) {
    return new Task(kind, game.journal().sequence(), game.facts().lastEntry(), dueEpochMillis);
  }
}
