package dev.turnlog.deploy.bench;

import java.util.List;

/** One measure of this build, and of what it is held to. */
record Comparison(double ours, double other) {
  /** One attempt, which returns its figure; {@code round} counts from 0. */
  interface Attempt {
    double measure(int round) throws Exception;
  }

  static Comparison ofMedians(int warmUp, int rounds, Attempt ours, Attempt other)
      throws Exception {
    double[] medians = Timing.mediansInTurn(warmUp, rounds, List.of(ours, other));
    return new Comparison(medians[0], medians[1]);
  }

  /** {@code unit} is a format for one figure. */
  Figure toRelease(String measure, String unit, double limit) {
    return to("the release", measure, unit, limit);
  }

  Figure to(String what, String measure, String unit, double limit) {
    return Figure.of(
        measure,
        "ratio " + limit + " or less",
        ours <= limit * other,
        unit + "; %s " + unit + "; ratio %.3f",
        ours,
        what,
        other,
        ours / other);
  }
}
