package dev.turnlog.deploy.node.recovery;

import static java.util.Objects.requireNonNull;

import dev.turnlog.projections.store.ProjectionTopology;
import dev.turnlog.schemas.HostPhase;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.TopicReader;
import dev.turnlog.schemas.wire.WireSerde;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SerializationException;
import org.jspecify.annotations.Nullable;

/** One partition of each topic that holds history. A game's records all have the same number. */
record Partition(
    KafkaConsumer<String, byte[]> consumer,
    SchemaRegistry registry,
    EntryFormats formats,
    int number) {
  private static final int FIRST_STEP_BACK = 16;
  static final List<String> INPUT_TOPICS = List.of(Topic.COMMANDS.name(), Topic.HOST_PHASES.name());

  /** A record that has a key and a value. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Keyed(String key, byte[] value, long epochMillis) {}

  TopicPartition of(String topic) {
    return new TopicPartition(topic, number);
  }

  void forEach(String topic, Consumer<Keyed> listener) {
    read(topic, start(topic), end(topic), listener);
  }

  /**
   * The last value that {@code reader} finds, at a cost that grows only with how far back it is.
   */
  <T> Optional<T> last(String topic, Function<Keyed, Optional<T>> reader) {
    return lastBefore(end(topic), topic, reader);
  }

  /** Searches from the end. */
  boolean holds(String topic, Predicate<Keyed> wanted) {
    return last(topic, record -> Optional.of(record).filter(wanted)).isPresent();
  }

  <T> Optional<T> lastBefore(long offset, String topic, Function<Keyed, Optional<T>> reader) {
    return lastBetween(start(topic), offset, topic, reader);
  }

  private <T> Optional<T> lastBetween(
      long start, long offset, String topic, Function<Keyed, Optional<T>> reader) {
    AtomicReference<@Nullable T> found = new AtomicReference<>();
    for (long to = Math.min(offset, end(topic)), step = FIRST_STEP_BACK;
        to > start && found.get() == null;
        to -= step, step *= 4)
      read(
          topic,
          Math.max(start, to - step),
          to,
          record -> reader.apply(record).ifPresent(found::set));
    return Optional.ofNullable(found.get());
  }

  /** Like {@link #last}, among so many records at the end. */
  <T> Optional<T> lastAmong(long records, String topic, Function<Keyed, Optional<T>> reader) {
    return lastBetween(Math.max(start(topic), end(topic) - records), end(topic), topic, reader);
  }

  /** The first value that {@code reader} finds in the records from a time on. */
  <T> Optional<T> firstSince(long epochMillis, String topic, Function<Keyed, Optional<T>> reader) {
    TopicReader<String> records =
        new TopicReader<>(consumer, of(topic), firstAfter(epochMillis - 1, topic), end(topic));
    for (var batch = records.next(); !batch.isEmpty(); batch = records.next()) {
      Optional<T> found =
          batch.stream().flatMap(record -> keyed(record).flatMap(reader).stream()).findFirst();
      if (found.isPresent()) return found;
    }
    return Optional.empty();
  }

  /** Whether its operator lets the topic drop old records. */
  boolean isTrimmed(String topic) {
    return start(topic) > 0;
  }

  /** For a topic that has only the one. */
  Partition first() {
    return new Partition(consumer, registry, formats, 0);
  }

  <T> Function<Keyed, Optional<T>> valuesOf(Topic<T> topic) {
    WireSerde<T> serde = topic.serde(registry);
    return record -> decoded(() -> serde.decode(record.value()));
  }

  /** Reads records of the journal topic. One that is no entry of its key's game gives nothing. */
  Function<Keyed, Optional<SealedEntry>> entries() {
    JournalSerde serde = new JournalSerde(registry, formats);
    return record ->
        decoded(() -> serde.decode(record.value()))
            .filter(entry -> entry.entry().game().equals(record.key()));
  }

  /** Reads records of the projections' changelog, of which some are copies of entries. */
  Optional<SealedEntry> copyIn(Keyed record) {
    return ProjectionTopology.entryIn(record.key(), record.value(), formats);
  }

  /** One game's inputs as far as Kafka still keeps them, in two lists that have no common order. */
  List<List<Input>> inputsOf(String game) {
    return List.of(
        inputsOf(game, Topic.COMMANDS, command -> command),
        inputsOf(game, Topic.HOST_PHASES, HostPhase::act));
  }

  boolean isEmpty(String topic) {
    return start(topic) == end(topic);
  }

  /** The offset of the first record that is younger than this, or else the end. */
  long firstAfter(long epochMillis, String topic) {
    long end = end(topic);
    OffsetAndTimestamp first =
        consumer.offsetsForTimes(Map.of(of(topic), epochMillis + 1)).get(of(topic));
    return first == null ? end : first.offset();
  }

  /** Where committed records end. */
  private long end(String topic) {
    return requireNonNull(consumer.endOffsets(List.of(of(topic))).get(of(topic)));
  }

  private long start(String topic) {
    return requireNonNull(consumer.beginningOffsets(List.of(of(topic))).get(of(topic)));
  }

  private <T> List<Input> inputsOf(String game, Topic<T> topic, Function<T, Input> input) {
    WireSerde<T> serde = topic.serde(registry);
    List<Input> inputs = new ArrayList<>();
    forEach(
        topic.name(),
        record -> {
          if (record.key().equals(game))
            decoded(() -> serde.decode(record.value())).map(input).ifPresent(inputs::add);
        });
    return inputs;
  }

  private void read(String topic, long from, long to, Consumer<Keyed> listener) {
    new TopicReader<>(consumer, of(topic), from, to)
        .forEach(record -> keyed(record).ifPresent(listener));
  }

  private static Optional<Keyed> keyed(ConsumerRecord<String, byte[]> record) {
    return record.key() == null || record.value() == null
        ? Optional.empty()
        : Optional.of(new Keyed(record.key(), record.value(), record.timestamp()));
  }

  /** Whoever processes a topic reports its bad records. */
  static <T> Optional<T> decoded(Supplier<T> decoder) {
    try {
      return Optional.of(decoder.get());
    } catch (SerializationException e) {
      return Optional.empty();
    }
  }
}
