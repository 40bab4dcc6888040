package dev.turnlog.processor.replay;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.Voided;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one reading of a journal tells, without deciding anything again.
 *
 * @param rehosts by their entries, what they void
 * @param scorings by turn, the last entry that published its standings and still counts
 * @param standings those last published; null if there are none
 * @param firstBroken the first entry whose hash or link is wrong; null if the chain is whole
 */
public record Outline(
    String game,
    long entries,
    NavigableMap<Long, Voided> rehosts,
    NavigableMap<Integer, Long> scorings,
    @Nullable StandingsPublished standings,
    @Nullable Long firstBroken) {
  /** Throws {@link BadInputException} if an entry cannot be read. */
  public static Outline of(JournalSource source) throws IOException {
    NavigableMap<Long, Voided> rehosts = new TreeMap<>();
    NavigableMap<Integer, Long> scorings = new TreeMap<>();
    StandingsPublished standings = null;
    Long firstBroken = null;
    long entries = 0;
    try (JournalReader reader = source.open()) {
      SealedEntry next = reader.next();
      if (next == null) throw new BadInputException("the journal has no entries");
      String game = next.entry().game();
      for (String hash = Entry.NO_HASH; next != null; next = reader.next()) {
        Entry entry = next.entry();
        entries++;
        if (firstBroken == null
            && !(entry.sequence() == entries
                && entry.previousHash().equals(hash)
                && entry.hash().equals(next.computedHash()))) firstBroken = entries;
        hash = entry.hash();
        for (TurnRehosted rehost : entry.all(TurnRehosted.class)) {
          rehosts.put(entries, rehost.voided());
          scorings.tailMap(rehost.voided().fromTurn()).clear();
        }
        for (StandingsPublished published : entry.all(StandingsPublished.class)) {
          scorings.put(published.turn(), entries);
          standings = published;
        }
      }
      return new Outline(game, entries, rehosts, scorings, standings, firstBroken);
    }
  }

  /** The first rehost that voids an entry. */
  public Optional<Long> voiderOf(long entry) {
    return rehosts.tailMap(entry, false).entrySet().stream()
        .filter(rehost -> rehost.getValue().firstSequence() <= entry)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  Set<Integer> rehostedTurns() {
    return rehosts.values().stream().map(Voided::fromTurn).collect(toSet());
  }
}
