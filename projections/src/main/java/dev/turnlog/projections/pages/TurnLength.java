package dev.turnlog.projections.pages;

import java.util.stream.Stream;

/** A turn's length as its form shows it: a count of the largest unit that fits evenly. */
record TurnLength(String count, Unit unit) {
  enum Unit {
    DAYS(86_400),
    HOURS(3600),
    MINUTES(60),
    SECONDS(1);

    private final int seconds;

    Unit(int seconds) {
      this.seconds = seconds;
    }

    int seconds() {
      return seconds;
    }
  }

  /** What was typed, or else the present length. */
  static TurnLength of(Form form, int seconds) {
    Unit fitting =
        seconds == 0
            ? Unit.HOURS
            : Stream.of(Unit.values())
                .filter(unit -> seconds % unit.seconds == 0)
                .findFirst()
                .orElseThrow();
    return new TurnLength(
        form.textOr("length", seconds == 0 ? "" : seconds / fitting.seconds),
        Stream.of(Unit.values())
            .filter(unit -> form.text("unit").equals(String.valueOf(unit.seconds)))
            .findFirst()
            .orElse(fitting));
  }
}
