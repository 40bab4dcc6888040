package dev.turnlog.projections.raiders;

import dev.turnlog.schemas.raiders.Coordinates;
import java.util.Locale;

/** Numbers as the displays show them, in any locale. */
final class Figures {
  private Figures() {}

  /** Never "-0.00". */
  static String hundredths(double value) {
    return String.format(Locale.ROOT, "%.2f", Math.abs(value) < 0.005 ? 0 : value);
  }

  static String percent(double share) {
    return Math.round(share * 100) + "%";
  }

  static String place(Coordinates place) {
    return "(" + hundredths(place.x()) + ", " + hundredths(place.y()) + ")";
  }
}
