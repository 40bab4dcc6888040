package dev.turnlog.deploy.node.recovery;

import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.projections.store.ProjectionTopology;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.WireSerde;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** How far Kafka says that the projections have read a partition of the journal topic. */
record ProjectionsOffset(Partition partition, long next) {
  /**
   * Past the topic's end they would skip what is written next; past their own output, they never
   * make what is between.
   */
  boolean isTooFar(long journalEnd) {
    Function<Partition.Keyed, Optional<SealedEntry>> entries = partition.entries();
    Optional<SealedEntry> lastAct =
        partition.lastBefore(
            next,
            Topic.JOURNAL,
            record ->
                entries
                    .apply(record)
                    .filter(
                        entry ->
                            !entry.format().isUnread()
                                && !(entry.entry().input() instanceof Command)));
    return next > journalEnd
        || isLost(partition.lastBefore(next, Topic.JOURNAL, entries), this::isFiled)
        || isLost(lastAct, this::isListed);
  }

  private boolean isLost(Optional<SealedEntry> read, Predicate<Entry> isThere) {
    return read.isPresent()
        && !isThere.test(read.get().entry())
        && !isParked(read.get().entry())
        && !UnchainedEntries.isNoted(partition, EntryId.of(read.get()));
  }

  private boolean isParked(Entry entry) {
    return partition.holds(
        StateStore.PROJECTIONS.changelog(),
        record -> ProjectionTopology.parks(record.key(), entry.game(), entry.sequence()));
  }

  private boolean isFiled(Entry entry) {
    return partition.holds(
        StateStore.PROJECTIONS.changelog(),
        record ->
            ProjectionTopology.reaches(
                record.key(), record.value(), entry.game(), entry.sequence()));
  }

  private boolean isListed(Entry entry) {
    WireSerde<JournalStatus> statuses = Topic.STATUS.serde(partition.registry());
    return partition.holds(
        Topic.STATUS.name(),
        record ->
            record.key().equals(entry.game())
                && Partition.decoded(() -> statuses.decode(record.value()))
                    .filter(status -> status.summary().sequence() >= entry.sequence())
                    .isPresent());
  }
}
