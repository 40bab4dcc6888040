package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The time of a host run, with which lastturn.hst and nextturn.hst begin. */
public final class HostTime {
  private static final int BYTES = 18;
  private static final Pattern FORM = Pattern.compile("\\d\\d-\\d\\d-\\d{6}:\\d\\d:\\d\\d");

  private HostTime() {}

  /**
   * When the last turn was run, in a directory where no run is under way. The files name no zone.
   */
  public static Optional<Instant> ofLastRun(Folder game) throws IOException {
    Optional<String> text = textIn(game, "lastturn.hst");
    try {
      return (text.isPresent() ? text : textIn(game, "nextturn.hst"))
          .map(
              time ->
                  LocalDateTime.parse(
                          time, DateTimeFormatter.ofPattern("MM-dd-uuuuHH:mm:ss", Locale.ROOT))
                      .toInstant(ZoneOffset.UTC));
    } catch (DateTimeParseException noSuchDay) {
      return Optional.empty();
    }
  }

  static Optional<String> textIn(Folder game, String name) throws IOException {
    return HostFile.find(name, game)
        .filter(file -> file.size() >= BYTES)
        .map(file -> file.text(0, BYTES))
        .filter(FORM.asMatchPredicate());
  }
}
