package dev.turnlog.schemas.journal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the audit of one journal found.
 *
 * @param source the file or game that was audited
 * @param entries how many were verified
 * @param hash that of the last entry verified
 * @param notes what verified but deserves a look, such as the operator's acts
 * @param difference the first one, if the status is DIFFERENT
 * @param message that difference, or why nothing could be audited, in a sentence
 */
public record Finding(
    String source,
    Status status,
    @Nullable String game,
    long entries,
    int lastTurn,
    @Nullable String hash,
    List<String> notes,
    @Nullable Difference difference,
    @Nullable String message) {

  /** The verdict. */
  public enum Status {
    VERIFIED,
    DIFFERENT,
    UNREADABLE
  }

  /** Where a record and its recomputation first part. */
  public record Difference(
      String game, int turn, long entry, String field, String recorded, String recomputed) {}

  public static Finding unreadable(String source, String message) {
    return new Finding(source, Status.UNREADABLE, null, 0, 0, null, List.of(), null, message);
  }

  /** The same with more remarks. */
  public Finding withNotes(List<String> more) {
    return new Finding(
        source,
        status,
        game,
        entries,
        lastTurn,
        hash,
        Stream.concat(notes.stream(), more.stream()).toList(),
        difference,
        message);
  }

  /** The same journal, contradicted by something outside it. */
  public Finding failing(Difference found, String words) {
    return new Finding(
        source, Status.DIFFERENT, game, entries, lastTurn, hash, notes, found, words);
  }
}
