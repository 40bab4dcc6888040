package dev.turnlog.processor.replay;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.engine.Comparison;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first entry in which two journals differ.
 *
 * @param one null if the first journal has ended before it
 * @param other likewise for the second
 */
public record Parting(long entry, @Nullable SealedEntry one, @Nullable SealedEntry other) {
  /** Empty if they hold the same entries. It reads no further than it must. */
  public static Optional<Parting> of(JournalSource first, JournalSource second) throws IOException {
    try (JournalReader left = first.open();
        JournalReader right = second.open()) {
      for (long entry = 1; ; entry++) {
        SealedEntry one = left.next();
        SealedEntry other = right.next();
        if (one == null && other == null) return Optional.empty();
        if (one == null || other == null || !Arrays.equals(one.bytes(), other.bytes()))
          return Optional.of(new Parting(entry, one, other));
      }
    }
  }

  /** As the second journal sees it. */
  public Parting reversed() {
    return new Parting(entry, /* one= */ other, /* other= */ one);
  }

  /** False if one journal is merely the start of the other. */
  public boolean isFork() {
    return one != null && other != null;
  }

  /**
   * Of a fork: the first field that differs, with the first journal's value as the recorded one.
   */
  public Discrepancy.Difference difference() {
    Entry left = requireNonNull(one).entry();
    Entry right = requireNonNull(other).entry();
    return Comparison.first("game", left.game(), right.game())
        .or(() -> Comparison.first("input", left.input(), right.input()))
        .or(() -> Comparison.first("events", left.events(), right.events()))
        .or(() -> Comparison.first("entry", left, right))
        .orElse(
            new Discrepancy.Difference(
                "the encoding", "one spelling", "another of the same content"));
  }
}
