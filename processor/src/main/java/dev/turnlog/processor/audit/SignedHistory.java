package dev.turnlog.processor.audit;

import dev.turnlog.schemas.Voided;
import dev.turnlog.schemas.signed.TurnNote;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;

/** Finds two turn notes of one game that cannot both be true, without the journal. */
public final class SignedHistory {
  /** {@code why} says what the two have in conflict. */
  public record Conflict(TurnNote one, TurnNote other, String why) {}

  private SignedHistory() {}

  /** The first conflict, by the entries' numbers. */
  public static Optional<Conflict> conflictIn(Collection<TurnNote> notes) {
    Deque<TurnNote> counting = new ArrayDeque<>();
    TurnNote previous = null;
    for (TurnNote note :
        notes.stream().distinct().sorted(Comparator.comparingLong(TurnNote::entry)).toList()) {
      if (previous != null && previous.entry() == note.entry())
        return Optional.of(
            new Conflict(
                previous, note, "both are of entry " + note.entry() + ", and they differ"));
      Voided voids = note.voids();
      while (voids != null
          && !counting.isEmpty()
          && counting.getLast().entry() >= voids.firstSequence()) {
        TurnNote voided = counting.removeLast();
        if (voided.turn() < note.turn())
          return Optional.of(
              new Conflict(
                  voided,
                  note,
                  "a rehost of turn " + note.turn() + " cannot void turn " + voided.turn()));
      }
      if (!counting.isEmpty() && counting.getLast().turn() >= note.turn())
        return Optional.of(
            new Conflict(
                counting.getLast(),
                note,
                "entry %s closes turn %s and entry %s closes turn %s, and no note of the site's is of a rehost between them"
                    .formatted(
                        counting.getLast().entry(),
                        counting.getLast().turn(),
                        note.entry(),
                        note.turn())));
      counting.addLast(note);
      previous = note;
    }
    return Optional.empty();
  }
}
