package dev.turnlog.processor.site;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.site.Interval;
import dev.turnlog.schemas.site.OpenTurn;
import dev.turnlog.schemas.site.OutageCause;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * The open turn's time. Only time in which the game runs and takes orders counts against it, so
 * nobody has to move a deadline when a game goes on, and no race with the turn's close can lose the
 * players' time.
 *
 * @param turnSeconds the length of the game's turns; 0 if they have none
 */
public record TurnClock(OpenTurn turn, ClockFacts facts, int turnSeconds) {
  /** Why time does not count. */
  public enum Hold {
    PAUSE,
    SUSPENSION,
    PLUGIN,
    OUTAGE,
    MAILBOX
  }

  public TimeLeft timeLeft() {
    if (!hasLimit()) return new TimeLeft.Unlimited();
    OptionalLong start = startEpochMillis();
    if (start.isEmpty())
      return followsSchedule() ? new TimeLeft.Unscheduled() : new TimeLeft.Held(lengthMillis());
    long from = start.getAsLong();
    long left = allowedFrom(from);
    for (Interval hold : Intervals.sorted(holds())) {
      if (hold.fromEpochMillis() > from) left = Math.max(0, left - (hold.fromEpochMillis() - from));
      if (hold.untilEpochMillis() == null) return new TimeLeft.Held(left);
      from = Math.max(from, hold.untilEpochMillis());
    }
    return new TimeLeft.Until(from + left);
  }

  /** The turn's own limit, which a host or a restore has set. */
  public Optional<Timer> ownTimer() {
    return Optional.ofNullable(facts.timer()).filter(timer -> timer.opening() == turn.opening());
  }

  /**
   * By how many milliseconds each kind of hold has put the deadline back. No time is told twice.
   */
  public Map<Hold, Long> delays() {
    Map<Hold, Long> delays = new EnumMap<>(Hold.class);
    if (!(timeLeft() instanceof TimeLeft.Until until)) return delays;
    List<Interval> soFar = new ArrayList<>();
    long told = 0;
    for (Hold kind : Hold.values()) {
      soFar.addAll(holdsOf(kind));
      long all = Intervals.covered(soFar, startEpochMillis().orElseThrow(), until.epochMillis());
      if (all > told) delays.put(kind, all - told);
      told = all;
    }
    return delays;
  }

  /** How much time has counted since the turn opened. */
  public long runMillisAt(long epochMillis) {
    long opened = turn.openedEpochMillis();
    return epochMillis - opened - Intervals.covered(holds(), opened, epochMillis);
  }

  /** When a quarter of the turn's time is left; empty unless that time is running. */
  public OptionalLong lateFromEpochMillis() {
    return timeLeft() instanceof TimeLeft.Until until
        ? OptionalLong.of(until.epochMillis() - runMillisAt(until.epochMillis()) / 4)
        : OptionalLong.empty();
  }

  /** Whether the time has stood still ever since that moment. */
  boolean isStoppedSince(long epochMillis) {
    return stops().stream()
        .anyMatch(stop -> stop.untilEpochMillis() == null && stop.fromEpochMillis() <= epochMillis);
  }

  private boolean hasLimit() {
    return ownTimer()
        .map(timer -> timer.lengthMillis() != null)
        .orElse(facts.schedule() != null || turnSeconds > 0);
  }

  private boolean followsSchedule() {
    return facts.schedule() != null && ownTimer().isEmpty();
  }

  private long lengthMillis() {
    return ownTimer().map(Timer::lengthMillis).orElse(1000L * turnSeconds);
  }

  /** When the limit began to count; empty if the game has stood still since it was set. */
  private OptionalLong startEpochMillis() {
    long start =
        Math.max(
            turn.openedEpochMillis(),
            ownTimer()
                .map(Timer::setEpochMillis)
                .orElse(followsSchedule() ? facts.scheduleSetEpochMillis() : 0));
    for (Interval stop : Intervals.sorted(stops())) {
      if (stop.fromEpochMillis() > start) break;
      if (stop.untilEpochMillis() == null) return OptionalLong.empty();
      start = Math.max(start, stop.untilEpochMillis());
    }
    return OptionalLong.of(start);
  }

  private long allowedFrom(long start) {
    if (followsSchedule()) return requireNonNull(facts.schedule()).endOfTurnFrom(start) - start;
    long named = ownTimer().map(Timer::deadlineEpochMillis).orElse(0L);
    return named > start ? named - start : lengthMillis();
  }

  /** The holds that are known while they last. */
  private List<Interval> stops() {
    List<Interval> stops = new ArrayList<>(facts.pauses());
    stops.addAll(turn.suspensions());
    stops.addAll(facts.waitsForPlugin());
    if (facts.waitForSeats() != null) stops.add(facts.waitForSeats());
    return stops;
  }

  private List<Interval> holds() {
    return Stream.of(stops(), holdsOf(Hold.OUTAGE), holdsOf(Hold.MAILBOX))
        .flatMap(List::stream)
        .toList();
  }

  private List<Interval> holdsOf(Hold kind) {
    return switch (kind) {
      case PAUSE -> facts.pauses();
      case SUSPENSION -> turn.suspensions();
      case PLUGIN -> facts.waitsForPlugin();
      case OUTAGE -> lostTo(OutageCause.SITE);
      case MAILBOX -> lostTo(OutageCause.MAILBOX);
    };
  }

  private List<Interval> lostTo(OutageCause cause) {
    return facts.lost().stream()
        .filter(lost -> lost.cause() == cause && lost.untilEpochMillis() > turn.openedEpochMillis())
        .map(lost -> new Interval(lost.fromEpochMillis(), lost.untilEpochMillis()))
        .toList();
  }
}
