package dev.turnlog.deploy.node.recovery;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.processor.engine.StoredKeys;
import dev.turnlog.processor.replay.ReplayedGame;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.Topic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Compares every game of a partition on the journal topic and in the two stores, and gives the
 * topic and the processor what they lack. Nothing is written that a hash from before the loss does
 * not vouch for.
 */
final class Repair {
  private static final Engine ENGINE = new Engine(Rulesets.RELEASED);

  /** Bounds the memory of a replay. */
  private static final int GAMES_AT_ONCE = 50;

  private final Partition partition;
  private final Consumer<ProducerRecord<String, byte[]>> output;
  private final JournalSerde serde;
  private final LostAnnouncements announcements;

  /** By game, the last entry that the topic leads to without a gap. */
  private final Map<String, EntryId> journaled = new TreeMap<>();

  private final Map<String, EntryId> stored = new TreeMap<>();

  private long lastTakenEpochMillis;
  private final List<String> remarks = new ArrayList<>();

  Repair(Partition partition, Consumer<ProducerRecord<String, byte[]>> output) {
    this.partition = partition;
    this.output = output;
    this.announcements = new LostAnnouncements(partition, output);
    this.serde = new JournalSerde(partition.registry(), partition.formats());
  }

  /** Returns what the operator should know, a sentence for each game that was damaged. */
  List<String> run() {
    Map<Boolean, SealedEntry> lastByKind = new HashMap<>();
    Set<EntryId> unchained = new HashSet<>();
    forEachEntry(
        Topic.JOURNAL,
        partition.entries(),
        (entry, epochMillis) -> {
          lastByKind.put(
              entry.format().isUnread() || entry.entry().input() instanceof Command, entry);
          if (!advance(entry, epochMillis)) unchained.add(EntryId.of(entry));
        });
    partition.forEach(
        StateStore.PROCESSOR.changelog(),
        record ->
            StoredKeys.entryIn(record.key(), record.value())
                .ifPresent(
                    id ->
                        stored.merge(
                            id.game(), id, (a, b) -> a.sequence() > b.sequence() ? a : b)));

    restoreJournals();
    restoreStates();
    lastByKind.values().stream()
        .map(EntryId::of)
        .filter(
            last -> unchained.contains(last) || last.sequence() > stored(last.game()).sequence())
        .forEach(stray -> store(UnchainedEntries.keyOf(stray), new byte[] {1}));
    remarks.addAll(announcements.remarks());
    return remarks;
  }

  /** From the projections' copy if it has them, and otherwise by deciding their inputs again. */
  private void restoreJournals() {
    Map<String, EntryId> before = new HashMap<>(journaled);
    forEachEntry(
        StateStore.PROJECTIONS.changelog(),
        partition::copyIn,
        (copy, epochMillis) -> {
          if (advance(copy, epochMillis)) write(copy, epochMillis);
        });
    for (String game : stored.keySet()) {
      if (lacksEntries(game)) remake(game);
      if (lacksEntries(game)) halt(game);
    }
    journaled.forEach(
        (game, last) -> {
          long firstLost = before.getOrDefault(game, EntryId.start(game)).sequence() + 1;
          if (firstLost <= last.sequence())
            remarks.add(
                "topic %s lacked game %s from entry %s to %s; it has been written back"
                    .formatted(Topic.JOURNAL, game, firstLost, last.sequence()));
        });
  }

  private void remake(String game) {
    Map<Long, String> hashes = new HashMap<>();
    partition.forEach(
        StateStore.PROCESSOR.changelog(),
        record ->
            StoredKeys.entryIn(record.key(), record.value())
                .filter(id -> id.game().equals(game))
                .ifPresent(id -> hashes.put(id.sequence(), id.hash())));
    ReplayedGame replay = requireNonNull(replay(List.of(game)).get(game));
    if (!replay.last().equals(journaled(game))) return;
    replay.remake(
        partition.inputsOf(game),
        hashes,
        entry -> {
          long now = System.currentTimeMillis();
          journaled.put(game, EntryId.of(entry));
          announcements.follow(entry, now);
          write(entry, now);
        });
  }

  private void halt(String game) {
    String reason =
        "topic %s lacks its entry %s of %s, and no copy or input is left to make it from"
            .formatted(Topic.JOURNAL, journaled(game).sequence() + 1, stored(game).sequence());
    remarks.add("game " + game + " is halted: " + reason);
    StoredKeys.halt(game, reason).forEach(this::store);
  }

  private void restoreStates() {
    List<String> games =
        journaled.keySet().stream()
            .filter(game -> journaled(game).sequence() > stored(game).sequence())
            .toList();
    for (int first = 0; first < games.size(); first += GAMES_AT_ONCE)
      replay(games.subList(first, Math.min(games.size(), first + GAMES_AT_ONCE)))
          .forEach(this::restoreState);
  }

  private void restoreState(String game, ReplayedGame replay) {
    if (replay.last().equals(journaled(game))) {
      replay.stored().forEach(this::store);
      remarks.add(
          "the processor's store knew game %s only up to entry %s of %s; it has been made again from the journal"
              .formatted(game, stored(game).sequence(), replay.last().sequence()));
      stored.put(game, replay.last());
      // The note of how far the inputs were read was lost with the state.
      for (String topic : Partition.INPUT_TOPICS)
        store(
            StoredKeys.READ + topic,
            StoredKeys.readUpTo(
                partition.firstAfter(lastTakenEpochMillis, topic) - 1, lastTakenEpochMillis));
    } else {
      remarks.add(
          "entry %s of game %s is unknown to the processor and does not verify; see 'turnlog audit --server'"
              .formatted(replay.last().sequence() + 1, game));
    }
  }

  /** What this repair writes cannot be read yet, so the copies are read again too. */
  private Map<String, ReplayedGame> replay(List<String> games) {
    Map<String, ReplayedGame> replays = new TreeMap<>();
    games.forEach(game -> replays.put(game, new ReplayedGame(ENGINE, game)));
    ObjLongConsumer<SealedEntry> offer =
        (entry, epochMillis) ->
            Optional.ofNullable(replays.get(entry.entry().game()))
                .ifPresent(replay -> replay.offer(requireInstalled(entry)));
    forEachEntry(Topic.JOURNAL, partition.entries(), offer);
    forEachEntry(StateStore.PROJECTIONS.changelog(), partition::copyIn, offer);
    return replays;
  }

  /** Without its rules, a game that could be mended would be halted. */
  private static SealedEntry requireInstalled(SealedEntry entry) {
    if (entry.format().isUnread())
      throw MissingPluginException.of(entry.format().ruleset())
          .at(
              "Kafka has lost records of game "
                  + entry.entry().game()
                  + ", and nothing is repaired yet");
    return entry;
  }

  private boolean advance(SealedEntry entry, long epochMillis) {
    String game = entry.entry().game();
    boolean follows = journaled(game).isFollowedBy(entry);
    if (follows) {
      journaled.put(game, EntryId.of(entry));
      announcements.follow(entry, epochMillis);
      lastTakenEpochMillis = Math.max(lastTakenEpochMillis, epochMillis);
    }
    return follows;
  }

  private boolean lacksEntries(String game) {
    return journaled(game).sequence() < stored(game).sequence();
  }

  private EntryId journaled(String game) {
    return journaled.getOrDefault(game, EntryId.start(game));
  }

  private EntryId stored(String game) {
    return stored.getOrDefault(game, EntryId.start(game));
  }

  private void forEachEntry(
      String topic,
      Function<Partition.Keyed, Optional<SealedEntry>> reader,
      ObjLongConsumer<SealedEntry> listener) {
    partition.forEach(
        topic,
        record ->
            reader.apply(record).ifPresent(entry -> listener.accept(entry, record.epochMillis())));
  }

  private void write(SealedEntry entry, long epochMillis) {
    output.accept(
        new ProducerRecord<>(
            Topic.JOURNAL,
            partition.number(),
            epochMillis,
            entry.entry().game(),
            serde.encode(entry)));
  }

  private void store(String key, byte[] value) {
    output.accept(
        new ProducerRecord<>(StateStore.PROCESSOR.changelog(), partition.number(), key, value));
  }
}
