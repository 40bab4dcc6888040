package dev.turnlog.processor.site;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.site.ClockStarted;
import dev.turnlog.schemas.site.EarlyCloseSet;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.Interval;
import dev.turnlog.schemas.site.PluginAwaited;
import dev.turnlog.schemas.site.ScheduleSet;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.StandInSet;
import dev.turnlog.schemas.site.StartAwaited;
import dev.turnlog.schemas.site.StateSet;
import dev.turnlog.schemas.site.TimeLost;
import dev.turnlog.schemas.site.TimerSet;
import dev.turnlog.schemas.site.TurnLengthSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the site's log says of one game's time.
 *
 * @param turnSeconds null while the length that the game was created with holds
 * @param early whether complete orders close a turn
 * @param standIn after how many missed turns a computer plays a seat; 0 for never
 * @param waitForSeats the time until its clock was started; null if that ran from the beginning
 * @param imported how many of its entries were made elsewhere
 */
public record ClockFacts(
    @Nullable Integer turnSeconds,
    @Nullable Schedule schedule,
    long scheduleSetEpochMillis,
    boolean early,
    int standIn,
    @Nullable Timer timer,
    @Nullable Interval waitForSeats,
    long imported,
    List<Interval> pauses,
    List<Interval> waitsForPlugin,
    List<TimeLost> lost) {
  static final ClockFacts NONE =
      new ClockFacts(null, null, 0, true, 0, null, null, 0, List.of(), List.of(), List.of());

  public boolean isStarted() {
    return waitForSeats == null || waitForSeats.untilEpochMillis() != null;
  }

  public boolean awaitsPlugin() {
    return Intervals.goOn(waitsForPlugin);
  }

  /** When an entry was made, if an import or a restore has said so. */
  OptionalLong dateOf(long entry) {
    return timer != null && timer.opening() == entry && timer.isDate()
        ? OptionalLong.of(requireNonNull(timer.deadlineEpochMillis()))
        : OptionalLong.empty();
  }

  ClockFacts after(SiteEvent event, long atEpochMillis) {
    return new ClockFacts(
        event instanceof TurnLengthSet set ? Integer.valueOf(set.seconds()) : turnSeconds,
        event instanceof ScheduleSet set ? Schedule.stored(set.schedule()) : schedule,
        event instanceof ScheduleSet ? atEpochMillis : scheduleSetEpochMillis,
        event instanceof EarlyCloseSet set ? set.early() : early,
        event instanceof StandInSet set ? set.afterTurns() : standIn,
        timerAfter(event, atEpochMillis),
        event instanceof StartAwaited
            ? new Interval(0, null)
            : event instanceof ClockStarted ? new Interval(0, atEpochMillis) : waitForSeats,
        event instanceof StartAwaited awaited ? awaited.imported() : imported,
        event instanceof StateSet set
            ? Intervals.switched(pauses, set.state() == GameState.PAUSED, atEpochMillis)
            : pauses,
        event instanceof PluginAwaited plugin
            ? Intervals.switched(waitsForPlugin, plugin.awaited(), atEpochMillis)
            : waitsForPlugin,
        event instanceof TimeLost outage
            ? Stream.concat(lost.stream(), Stream.of(outage)).toList()
            : lost);
  }

  /** A new schedule holds for the open turn too. */
  private @Nullable Timer timerAfter(SiteEvent event, long atEpochMillis) {
    if (event instanceof TimerSet set)
      return new Timer(set.opening(), atEpochMillis, set.lengthMillis(), set.deadlineEpochMillis());
    return event instanceof ScheduleSet && timer != null && !timer.isDate() ? null : timer;
  }
}
