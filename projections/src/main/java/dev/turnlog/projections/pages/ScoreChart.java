package dev.turnlog.projections.pages;

import dev.turnlog.schemas.ScoreEvent;
import dev.turnlog.schemas.Standing;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** The geometry of a line chart of each player's score by turn. */
record ScoreChart(List<Line> lines, List<Tick> scoreTicks, List<Tick> turnTicks) {
  static final int WIDTH = 560;
  static final int HEIGHT = 340;
  static final int LEFT = 72;
  static final int RIGHT = WIDTH - 14;
  static final int TOP = 12;
  static final int BOTTOM = HEIGHT - 28;

  /** {@code points} is in the form of SVG's polyline, and ends at x and y. */
  record Line(int player, String points, int x, int y) {}

  record Tick(long value, int at) {}

  /** Maps values onto pixels. */
  private record Axis(long low, long high, long step, int from, int to) {

    /** Steps of 1, 2 or 5 times a power of ten, about five of them. */
    static Axis covering(long min, long max, int from, int to) {
      long span = Math.max(1, max - min);
      long step = 1;
      for (int i = 0; span / step > 6; i++) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
      return new Axis(min, min + span, step, from, to);
    }

    int at(long value) {
      return (int) Math.round(from + (double) (value - low) / (high - low) * (to - from));
    }

    List<Tick> ticks() {
      return LongStream.iterate(
              -Math.floorDiv(-low, step) * step, value -> value <= high, value -> value + step)
          .mapToObj(value -> new Tick(value, at(value)))
          .toList();
    }
  }

  static ScoreChart of(NavigableMap<Integer, ScoreEvent> byTurn) {
    if (byTurn.isEmpty()) return new ScoreChart(List.of(), List.of(), List.of());
    var totals =
        byTurn.values().stream()
            .flatMap(event -> event.standings().stream())
            .mapToLong(Standing::total)
            .summaryStatistics();
    Axis scores =
        Axis.covering(Math.min(0, totals.getMin()), Math.max(0, totals.getMax()), BOTTOM, TOP);
    Axis turns = Axis.covering(byTurn.firstKey(), byTurn.lastKey(), LEFT, RIGHT);
    Map<Integer, StringJoiner> points = new TreeMap<>();
    Map<Integer, Line> ends = new TreeMap<>();
    byTurn.forEach(
        (turn, event) -> {
          for (Standing standing : event.standings()) {
            Line end = new Line(standing.player(), "", turns.at(turn), scores.at(standing.total()));
            points
                .computeIfAbsent(end.player(), player -> new StringJoiner(" "))
                .add(end.x() + "," + end.y());
            ends.put(end.player(), end);
          }
        });
    return new ScoreChart(
        ends.values().stream()
            .map(
                end ->
                    new Line(
                        end.player(), String.valueOf(points.get(end.player())), end.x(), end.y()))
            .toList(),
        scores.ticks(),
        turns.ticks());
  }
}
