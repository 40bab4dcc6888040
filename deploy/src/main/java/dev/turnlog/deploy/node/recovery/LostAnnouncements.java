package dev.turnlog.deploy.node.recovery;

import static java.util.stream.Collectors.toMap;

import dev.turnlog.deploy.node.recovery.Partition.Keyed;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.ScoreCause;
import dev.turnlog.schemas.ScoreEvent;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * Gives a partition of the scores, votes and util-dat topics what its journal announces, and they
 * have lost.
 */
final class LostAnnouncements {
  /** How far back a start looks for the last close that has a vote. A rebuild looks at all. */
  private static final int RECENT_SCORES = 10_000;

  /** Where an announcement stands among those of its game and topic. */
  private record Place(long sequence, int player) implements Comparable<Place> {
    static Place of(Announcement one) {
      return new Place(one.sequence(), one.player());
    }

    @Override
    public int compareTo(Place other) {
      return sequence == other.sequence
          ? Integer.compare(player, other.player)
          : Long.compare(sequence, other.sequence);
    }
  }

  private final Partition partition;
  private final Consumer<ProducerRecord<String, byte[]>> output;
  private final Map<Topic<?>, Map<String, Place>> lastByTopic = new HashMap<>();
  private final Map<String, Integer> rulesVersions = new HashMap<>();
  private final Map<String, Integer> written = new TreeMap<>();
  private final Set<String> unchecked = new TreeSet<>();

  LostAnnouncements(Partition partition, Consumer<ProducerRecord<String, byte[]>> output) {
    this.partition = partition;
    this.output = output;
    for (Topic<? extends Announcement> topic : Topic.ANNOUNCEMENTS)
      if (!partition.isTrimmed(topic.name())) lastByTopic.put(topic, lastOn(topic));
  }

  /** Says whether the topics hold what the journal has announced last. That takes a few lookups. */
  static BooleanSupplier check(Partition partition) {
    Function<Keyed, Optional<SealedEntry>> entries = partition.entries();
    List<SealedEntry> last =
        Stream.concat(
                partition
                    .last(
                        Topic.JOURNAL,
                        record ->
                            entries
                                .apply(record)
                                .filter(
                                    entry ->
                                        !entry.format().isUnread() && entry.scores().isPresent()))
                    .stream(),
                lastCactusClose(partition).stream())
            .toList();
    List<Announcement> due =
        last.stream()
            .flatMap(
                entry ->
                    announcedBy(entry, Rulesets.RELEASED.newestVersion(entry.format().ruleset()))
                        .stream())
            .toList();
    Map<Topic<? extends Announcement>, Announcement> lastDue =
        due.stream()
            .collect(
                toMap(
                    Topic::of,
                    one -> one,
                    (earlier, later) -> later instanceof ScoreEvent ? earlier : later));
    // A record that follows no entry, and that a repair has noted as such, announces nothing.
    return () ->
        lastDue.values().stream().allMatch(one -> isThere(partition, Topic.of(one), one))
            || last.stream()
                .anyMatch(entry -> UnchainedEntries.isNoted(partition, EntryId.of(entry)));
  }

  /** To be called with each entry of each game, in order. */
  void follow(SealedEntry sealed, long epochMillis) {
    Entry entry = sealed.entry();
    if (sealed.format().isUnread()) {
      unchecked.add(sealed.format().ruleset());
      return;
    }
    if (entry.input() instanceof CreateGame create)
      rulesVersions.put(entry.game(), create.rulesVersion());
    entry
        .first(GameResumed.class)
        .ifPresent(resumed -> rulesVersions.put(entry.game(), resumed.rulesVersion()));
    for (Announcement one : announcedBy(sealed, rulesVersions.getOrDefault(entry.game(), 1))) {
      Topic<? extends Announcement> topic = Topic.of(one);
      Map<String, Place> last = lastByTopic.get(topic);
      if (last != null
          && last.getOrDefault(entry.game(), new Place(0, 0)).compareTo(Place.of(one)) < 0)
        write(topic, one, epochMillis);
    }
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    written.forEach(
        (topic, count) ->
            remarks.add(
                "topic %s lacked %s; they have been written back"
                    .formatted(topic, Text.count(count, "event"))));
    for (String ruleset : unchecked)
      remarks.add(
          "the scores of %s games in partition %s were not checked, since that plug-in is missing"
              .formatted(ruleset, partition.number()));
    return remarks;
  }

  private static Optional<SealedEntry> lastCactusClose(Partition partition) {
    Function<Keyed, Optional<ScoreEvent>> scores = partition.valuesOf(Topic.SCORES);
    Function<Keyed, Optional<SealedEntry>> entries = partition.entries();
    return partition
        .lastAmong(
            RECENT_SCORES,
            Topic.SCORES.name(),
            record ->
                Optional.of(record)
                    .filter(
                        any ->
                            scores
                                .apply(record)
                                .filter(
                                    score ->
                                        score.ruleset().equals(Cactus.RULESET)
                                            && Set.of(ScoreCause.TURN, ScoreCause.REHOST)
                                                .contains(score.cause()))
                                .isPresent()))
        .flatMap(
            scored -> {
              long sequence = scores.apply(scored).orElseThrow().sequence();
              return partition.firstSince(
                  scored.epochMillis(),
                  Topic.JOURNAL,
                  record ->
                      Optional.of(record)
                          .filter(own -> own.key().equals(scored.key()))
                          .flatMap(entries)
                          .filter(entry -> entry.entry().sequence() == sequence));
            });
  }

  private static <T extends Announcement> boolean isThere(
      Partition partition, Topic<T> topic, Announcement due) {
    Function<Keyed, Optional<T>> values = partition.valuesOf(topic);
    return partition.isTrimmed(topic.name())
        || partition.holds(
            topic.name(),
            record ->
                record.key().equals(due.game())
                    && values
                        .apply(record)
                        .filter(one -> Place.of(one).compareTo(Place.of(due)) >= 0)
                        .isPresent());
  }

  private static List<Announcement> announcedBy(SealedEntry entry, int rulesVersion) {
    if (entry.scores().isEmpty()) return List.of();
    String ruleset = entry.format().ruleset();
    int installed = Math.min(rulesVersion, Rulesets.RELEASED.newestVersion(ruleset));
    return new Verdict.Taken(entry, Rulesets.RELEASED.get(ruleset, installed)).announcements();
  }

  private <T extends Announcement> Map<String, Place> lastOn(Topic<T> topic) {
    Map<String, Place> last = new HashMap<>();
    Function<Keyed, Optional<T>> values = partition.valuesOf(topic);
    partition.forEach(
        topic.name(),
        record ->
            values
                .apply(record)
                .ifPresent(
                    one ->
                        last.merge(
                            record.key(),
                            Place.of(one),
                            BinaryOperator.maxBy(Comparator.<Place>naturalOrder()))));
    return last;
  }

  private <T> void write(Topic<T> topic, Announcement one, long epochMillis) {
    output.accept(
        new ProducerRecord<>(
            topic.name(),
            partition.number(),
            epochMillis,
            one.game(),
            topic.serde(partition.registry()).encode(topic.codec().type().cast(one))));
    written.merge(topic.name(), 1, Integer::sum);
  }
}
