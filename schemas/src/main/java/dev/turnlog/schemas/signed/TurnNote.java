package dev.turnlog.schemas.signed;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.Voided;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * That an entry with this hash closed a turn. The hash fixes all that came before.
 *
 * @param voids null unless the entry is a rehost
 */
public record TurnNote(String game, int turn, long entry, String hash, @Nullable Voided voids)
    implements Claim {
  /** Empty unless the entry closes a turn. */
  public static Optional<TurnNote> of(Entry entry) {
    Voided voids = entry.first(TurnRehosted.class).map(TurnRehosted::voided).orElse(null);
    return entry
        .first(TurnClosed.class)
        .map(
            closed ->
                new TurnNote(entry.game(), closed.turn(), entry.sequence(), entry.hash(), voids));
  }

  @Override
  public String text() {
    return "turnlog turn note v1\ngame %s\nturn %s\nentry %s\nhash %s\nvoids %s\n"
        .formatted(
            game,
            turn,
            entry,
            hash,
            voids == null
                ? "nothing"
                : "entries " + voids.firstSequence() + " to " + voids.lastSequence());
  }
}
