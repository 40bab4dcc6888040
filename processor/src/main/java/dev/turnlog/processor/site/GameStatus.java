package dev.turnlog.processor.site;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.GameStates;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.site.OpenTurn;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.StateSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * Where a game stands, by its journal and the site's log together.
 *
 * @param hosted whether turnlog closes its turns itself
 * @param seats how many it has
 * @param places its standings, in which seats share a rank if only their numbers part them
 */
public record GameStatus(
    GameSummary journal,
    OpenTurn turn,
    GameFacts facts,
    boolean hosted,
    int seats,
    List<Standing> places) {
  public static GameStatus of(JournalStatus journal, GameFacts facts) {
    return new GameStatus(
        journal.summary(),
        journal.turn(),
        facts,
        journal.hosted(),
        journal.seats(),
        journal.places());
  }

  public String game() {
    return journal.game();
  }

  public GameState state() {
    return isEndedByRules() && facts.state() != GameState.ARCHIVED
        ? GameState.FINISHED
        : facts.state();
  }

  /** A game that a host program runs only reports that it could end. */
  public boolean isEndedByRules() {
    return hosted && journal.scores() != null && journal.scores().ended();
  }

  /**
   * When the last turn was played, if that was before an import or a restore brought the game here.
   */
  public OptionalLong lastTurnElsewhere() {
    return facts.clock().dateOf(turn.opening());
  }

  /** When the last turn was played, here or elsewhere. */
  public long lastTurnEpochMillis() {
    return lastTurnElsewhere().orElse(turn.openedEpochMillis());
  }

  public boolean isOver() {
    return GameStates.isOver(state());
  }

  /**
   * Of a game that is over: when the host or the rules ended it, whichever came first; if it was
   * played elsewhere, its last turn.
   *
   * @param entries those of the site's log that are about it
   * @param closedEpochMillis when its last turn was closed here
   */
  public long finishedEpochMillis(List<SiteEntry> entries, long closedEpochMillis) {
    LongStream byHost =
        entries.stream()
            .filter(
                entry ->
                    entry.events().stream()
                        .anyMatch(
                            event ->
                                event instanceof StateSet set
                                    && set.game().equals(game())
                                    && GameStates.isOver(set.state())))
            .mapToLong(SiteEntry::atEpochMillis);
    LongStream byRules =
        lastTurnElsewhere().isEmpty() && isEndedByRules()
            ? LongStream.of(closedEpochMillis)
            : lastTurnElsewhere().stream();
    return LongStream.concat(byHost, byRules).min().orElseThrow();
  }

  /** Whether its turns may be closed, and its computers play, without the host. */
  public boolean goesOnByItself() {
    return state() == GameState.RUNNING
        && !facts.deleted()
        && !journal.suspended()
        && !facts.clock().awaitsPlugin()
        && !isBehindItsTimer();
  }

  /** A timer that is ahead of the journal tells of a turn that this status has yet to show. */
  boolean isBehindItsTimer() {
    Timer timer = facts.clock().timer();
    return timer != null && timer.opening() > turn.opening();
  }

  /** 0 if turns have no length of their own, as under a schedule. */
  public int turnSeconds() {
    return requireNonNullElse(facts.clock().turnSeconds(), journal.turnSeconds());
  }

  public TurnClock clock() {
    return new TurnClock(turn, facts.clock(), turnSeconds());
  }

  public TimeLeft timeLeft() {
    return isOver() || !hosted ? new TimeLeft.Unlimited() : clock().timeLeft();
  }

  /** Empty unless the open turn's time is running. */
  public OptionalLong deadlineEpochMillis() {
    return timeLeft() instanceof TimeLeft.Until until
        ? OptionalLong.of(until.epochMillis())
        : OptionalLong.empty();
  }

  /** Whether its time would run, if its seats were in. */
  public boolean awaitsStart() {
    return !facts.clock().isStarted() && !(timeLeft() instanceof TimeLeft.Unlimited);
  }

  public Presence presence() {
    return new Presence(turn, facts);
  }

  /** The seats whose orders are still to come. */
  public List<Integer> awaited() {
    return isOver() ? List.of() : presence().awaited();
  }

  /**
   * Whether the open turn needs no deadline to close. A game that all have left would run to its
   * end in a moment, before a substitute could come.
   */
  public boolean closesEarly() {
    return facts.clock().early()
        && awaited().isEmpty()
        && (journal.ordersComplete()
            || (!turn.awaited().isEmpty() && presence().isAnybodyPlaying()));
  }

  public boolean hasSeat(int player) {
    return player >= 1 && player <= seats;
  }

  public RefusedException noSuchSeat(int player) {
    return RefusedException.notFound(
        "player %s; game %s has %s"
            .formatted(player, game(), seats == 1 ? "only seat 1" : "seats 1 to " + seats));
  }

  /** The journal's summary, with the turn length and the deadline that hold. */
  public GameSummary summary() {
    return new GameSummary(
        journal.game(),
        journal.ruleset(),
        journal.rulesVersion(),
        journal.sequence(),
        journal.openTurn(),
        journal.suspended(),
        journal.ordersComplete() ? awaited().isEmpty() : closesEarly(),
        turnSeconds(),
        timeLeft() instanceof TimeLeft.Until until ? Long.valueOf(until.epochMillis()) : null,
        journal.scores());
  }
}
