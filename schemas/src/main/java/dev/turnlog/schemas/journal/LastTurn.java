package dev.turnlog.schemas.journal;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/**
 * When a journal's last turn was played. No entry holds a time, so a file that is made long
 * afterwards says it in its header.
 */
public record LastTurn(int turn, Instant time) {
  static final String HEADER_KEY = "turnlog.last-turn";

  static Optional<LastTurn> parse(String text) {
    String[] parts = text.split(" ", 2);
    try {
      return parts.length == 2
          ? Optional.of(new LastTurn(Integer.parseInt(parts[0]), Instant.parse(parts[1])))
          : Optional.empty();
    } catch (NumberFormatException | DateTimeParseException damaged) {
      return Optional.empty();
    }
  }

  String text() {
    return turn + " " + time;
  }
}
