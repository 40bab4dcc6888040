package dev.turnlog.projections.store;

import dev.turnlog.schemas.journal.SealedEntry;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * Goes once through the games of a store, and makes the {@link TurnLookups} that format 1 did not
 * have. It works a little at a time beside play; until a game is done, queries read its whole
 * journal.
 */
final class LookupMigration {
  private static final int STEPS_AT_ONCE = 50;

  private final KeyValueStore<String, byte[]> store;
  private final KeySpace<SealedEntry> entries;
  private final Consumer<GameIndex> onDone;

  /** The key to go on from; null when all is done. */
  private @Nullable String from = "";

  /** {@code onDone} is shown each copy of a game, once its lookups are whole. */
  LookupMigration(
      KeyValueStore<String, byte[]> store,
      KeySpace<SealedEntry> entries,
      Consumer<GameIndex> onDone) {
    this.onDone = onDone;
    this.store = store;
    this.entries = entries;
  }

  void migrateSome() {
    for (int steps = STEPS_AT_ONCE; from != null && steps > 0; steps--) {
      Optional<String> copy = firstCopyFrom(from);
      steps -= copy.isPresent() ? migrate(copy.get(), steps) : 0;
      // A copy's keys all go on with a slash, and '0' is the character after that.
      if (steps > 0) from = copy.map(name -> name + '0').orElse(null);
    }
  }

  private int migrate(String copy, int limit) {
    try {
      GameIndex index = new GameIndex(store, entries, copy);
      int made = index.addMissingLookups(limit);
      if (made < limit) onDone.accept(index);
      return made;
    } catch (KeySpace.UnreadableException | InvalidStateStoreException damaged) {
      return 0; // the node's start names such games
    }
  }

  private Optional<String> firstCopyFrom(String key) {
    try (KeyValueIterator<String, byte[]> keys = store.range(key, null)) {
      return keys.hasNext()
          ? Optional.of(keys.peekNextKey()).map(first -> first.substring(0, first.indexOf('/')))
          : Optional.empty();
    }
  }
}
