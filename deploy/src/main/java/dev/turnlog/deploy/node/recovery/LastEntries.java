package dev.turnlog.deploy.node.recovery;

import dev.turnlog.deploy.node.recovery.Partition.Keyed;
import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.processor.engine.StoredKeys;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.Topic;
import java.util.Optional;
import java.util.function.Function;

/**
 * The last entry that each of a partition's three logs knows. A log loses records from its end, so
 * a few lookups show any loss.
 *
 * @param stored the last that the processor's store knows, which was committed to the journal topic
 *     with it
 * @param copied the last that the projections have filed
 */
record LastEntries(
    Partition partition,
    Optional<EntryId> journaled,
    Optional<EntryId> stored,
    Optional<EntryId> copied) {
  static LastEntries of(Partition partition) {
    // A halt means that all before it has been looked into, so it ends the search with no entry.
    Optional<EntryId> stored =
        partition
            .last(
                StateStore.PROCESSOR.changelog(),
                record -> Optional.of(record).filter(LastEntries::isEntryOrHalt))
            .flatMap(LastEntries::entryIn);
    return new LastEntries(
        partition,
        partition.last(Topic.JOURNAL, partition.entries()).map(EntryId::of),
        stored,
        partition.last(StateStore.PROJECTIONS.changelog(), partition::copyIn).map(EntryId::of));
  }

  boolean agree() {
    return stored.map(this::isJournaled).orElse(true)
        && copied.map(this::isJournaled).orElse(true)
        && journaled.map(this::isStored).orElse(true);
  }

  private boolean isJournaled(EntryId entry) {
    Function<Keyed, Optional<SealedEntry>> entries = partition.entries();
    return partition.holds(
        Topic.JOURNAL,
        record ->
            record.key().equals(entry.game())
                && entries.apply(record).map(EntryId::of).equals(Optional.of(entry)));
  }

  private boolean isStored(EntryId entry) {
    return partition.holds(
        StateStore.PROCESSOR.changelog(),
        record ->
            record.key().equals(UnchainedEntries.keyOf(entry))
                || entryIn(record).equals(Optional.of(entry)));
  }

  private static boolean isEntryOrHalt(Keyed record) {
    return StoredKeys.isHalt(record.key()) || entryIn(record).isPresent();
  }

  private static Optional<EntryId> entryIn(Keyed record) {
    return StoredKeys.entryIn(record.key(), record.value());
  }
}
