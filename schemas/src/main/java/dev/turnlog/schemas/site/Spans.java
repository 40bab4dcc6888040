package dev.turnlog.schemas.site;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people write them, such as 36h or 1d 12h. */
public final class Spans {
  private static final Pattern WHOLE =
      Pattern.compile("(?:(\\d{1,9})d)?(?:(\\d{1,9})h)?(?:(\\d{1,9})m)?(?:(\\d{1,9})s)?");
  private static final List<Duration> UNITS =
      List.of(
          Duration.ofDays(1), Duration.ofHours(1), Duration.ofMinutes(1), Duration.ofSeconds(1));
  private static final String LETTERS = "dhms";

  private Spans() {}

  /**
   * Empty if the text is no such length. A bare number is none, since its unit would be a guess.
   */
  public static Optional<Duration> read(String text) {
    Matcher parts = WHOLE.matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
    if (text.isBlank() || !parts.matches()) return Optional.empty();
    Duration span = Duration.ZERO;
    for (int i = 0; i < UNITS.size(); i++) {
      if (parts.group(i + 1) != null)
        span = span.plus(UNITS.get(i).multipliedBy(Long.parseLong(parts.group(i + 1))));
    }
    return Optional.of(span);
  }

  /** In its largest unit, and the one after that. */
  public static String spell(Duration span) {
    int unit = 0;
    while (unit < UNITS.size() - 1 && span.compareTo(UNITS.get(unit)) < 0) unit++;
    long count = Math.max(0, span.dividedBy(UNITS.get(unit)));
    long rest =
        unit == UNITS.size() - 1
            ? 0
            : span.minus(UNITS.get(unit).multipliedBy(count)).dividedBy(UNITS.get(unit + 1));
    return ""
        + count
        + LETTERS.charAt(unit)
        + (rest == 0 ? "" : " " + rest + LETTERS.charAt(unit + 1));
  }
}
