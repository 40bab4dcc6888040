package dev.turnlog.processor.site;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.site.Interval;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Keeps the times during which something was so, oldest first. */
public final class Intervals {
  private Intervals() {}

  /** The same times, once it is known whether it is so now. */
  public static List<Interval> switched(List<Interval> times, boolean on, long nowEpochMillis) {
    if (on == goOn(times)) return times;
    List<Interval> next = new ArrayList<>(times);
    if (on) {
      next.add(new Interval(nowEpochMillis, null));
    } else {
      long from = next.remove(next.size() - 1).fromEpochMillis();
      next.add(
          new Interval(from, Math.max(from, nowEpochMillis))); // the clock may have been put back
    }
    return List.copyOf(next);
  }

  static boolean goOn(List<Interval> times) {
    return !times.isEmpty() && times.get(times.size() - 1).untilEpochMillis() == null;
  }

  /** How much of the time between two moments is covered by any of them. They may overlap. */
  static long covered(List<Interval> times, long fromEpochMillis, long untilEpochMillis) {
    long covered = 0;
    long reached = fromEpochMillis;
    for (Interval time : sorted(times)) {
      long end =
          Math.min(untilEpochMillis, requireNonNullElse(time.untilEpochMillis(), Long.MAX_VALUE));
      covered += Math.max(0, end - Math.max(reached, time.fromEpochMillis()));
      reached = Math.max(reached, end);
    }
    return covered;
  }

  static List<Interval> sorted(List<Interval> times) {
    return times.stream().sorted(Comparator.comparingLong(Interval::fromEpochMillis)).toList();
  }
}
