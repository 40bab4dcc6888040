package dev.turnlog.projections.tables;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.TopicReader;
import dev.turnlog.schemas.wire.WireSerde;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.WakeupException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows this node every committed record of some topics, whichever node wrote it. */
public final class TopicFollower implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TopicFollower.class);
  private static final Duration START_TIMEOUT = Duration.ofSeconds(60);

  /** For {@link #listen}: the whole topic. */
  public static final long ALL = Long.MAX_VALUE;

  private final Map<String, Object> connection;
  private final KafkaConsumer<String, byte[]> consumer;
  private final SchemaRegistry registry;
  private final int partitions;
  private final Map<String, Consumer<ConsumerRecord<String, byte[]>>> listeners = new HashMap<>();

  /** By partition, how many offsets before its end the node starts. */
  private final Map<TopicPartition, Long> backlogs = new HashMap<>();

  private final Set<TopicPartition> tables = new HashSet<>();

  /** Those of the tables that no later record of their key has replaced. */
  private final List<UnreadableRecord> unreadable = new ArrayList<>();

  private final Thread thread = new Thread(this::run, "turnlog-follower");

  /** For each partition of the tables, the offset up to which its table has seen all. */
  private final Map<TopicPartition, Long> seen = new HashMap<>();

  private Consumer<Map<TopicPartition, Long>> witness = positions -> {};
  private @Nullable Absence absence;

  public TopicFollower(Map<String, Object> connection, SchemaRegistry registry, int partitions) {
    this.connection = connection;
    this.consumer = TopicReader.waitingConsumer(connection, "none");
    this.registry = registry;
    this.partitions = partitions;
  }

  /**
   * For a topic that decides nothing, so that a record which cannot be read may be skipped. The
   * listener gets each row with its offset, from so many offsets before the end.
   */
  public <T> void listen(Topic<T> topic, long backlog, ObjLongConsumer<Row<T>> listener) {
    if (thread.isAlive()) throw new IllegalStateException(topic.name() + " is followed too late");
    WireSerde<T> serde = topic.serde(registry);
    listeners.put(
        topic.name(),
        record ->
            listener.accept(
                new Row<>(
                    keyOf(record),
                    record.value() == null ? null : serde.decode(record.value()),
                    record.timestamp()),
                record.offset()));
    partitionsOf(topic).forEach(partition -> backlogs.put(partition, backlog));
  }

  /** A record of a table that cannot be read stops the node. */
  <T> void followTable(Topic<T> topic, Consumer<Row<T>> table) {
    listen(topic, ALL, (row, offset) -> table.accept(row));
    tables.addAll(partitionsOf(topic));
  }

  /** To be called before the start. A node that has been out of touch for so long then stops. */
  public void stopAfterAbsenceOf(Duration longest) {
    absence = new Absence(longest, System.currentTimeMillis());
  }

  /**
   * The witness is told now, and then whenever the tables have seen more, before anybody who waits
   * for that.
   */
  public synchronized void beforeConfirming(Consumer<Map<TopicPartition, Long>> witness) {
    this.witness = witness;
    witness.accept(seen);
  }

  Set<TopicPartition> tables() {
    return tables;
  }

  /**
   * Returns once the listeners have seen all that there was.
   *
   * @param mend is given each unreadable record of a table, and must throw or delete its key
   */
  public void start(Consumer<UnreadableRecord> mend, Consumer<Throwable> onFatalError) {
    consumer.assign(backlogs.keySet());
    consumer
        .endOffsets(backlogs.keySet())
        .forEach((partition, end) -> consumer.seek(partition, startOf(partition, end)));
    readToEnd();
    while (!unreadable.isEmpty()) {
      unreadable.forEach(mend);
      readToEnd();
    }
    noteSeen();
    thread.setUncaughtExceptionHandler((dead, failure) -> onFatalError.accept(failure));
    thread.start();
  }

  /** Throws unless the tables have seen all before these offsets by that time. */
  synchronized void awaitSeen(Map<TopicPartition, Long> ends, long untilNanos) {
    try {
      while (ends.entrySet().stream()
          .anyMatch(end -> seen.getOrDefault(end.getKey(), 0L) < end.getValue())) {
        if (untilNanos - System.nanoTime() <= 0)
          throw new KafkaException("this node is behind the site's topics");
        TimeUnit.NANOSECONDS.timedWait(this, untilNanos - System.nanoTime());
      }
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  @Override
  public void close() {
    consumer.wakeup();
    try {
      thread.join();
      consumer.close(CloseOptions.timeout(Duration.ZERO));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<TopicPartition> partitionsOf(Topic<?> topic) {
    return IntStream.range(0, topic.hasOnePartition() ? 1 : partitions)
        .mapToObj(partition -> new TopicPartition(topic.name(), partition))
        .toList();
  }

  /** Further back if the topic ends in so many aborted records, as it can after a crash. */
  private long startOf(TopicPartition partition, long end) {
    long backlog = requireNonNull(backlogs.get(partition));
    if (backlog == 0 || backlog >= end) return Math.max(0, end - backlog);
    try (KafkaConsumer<String, byte[]> probe = TopicReader.consumer(connection)) {
      long start = end - backlog;
      while (start > 0 && new TopicReader<>(probe, partition, start, end).next().isEmpty())
        start = Math.max(0, start - backlog);
      return start;
    }
  }

  private void readToEnd() {
    Map<TopicPartition, Long> ends = consumer.endOffsets(backlogs.keySet());
    long lastNewsNanos = System.nanoTime();
    while (ends.entrySet().stream()
        .anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
      ConsumerRecords<String, byte[]> records = poll(Duration.ofMillis(50));
      records.forEach(this::deliver);
      if (!records.isEmpty()) lastNewsNanos = System.nanoTime();
      if (System.nanoTime() - lastNewsNanos > START_TIMEOUT.toNanos())
        throw new KafkaException("the topics cannot be read");
    }
  }

  private void run() {
    try {
      while (!Thread.currentThread().isInterrupted()) {
        ConsumerRecords<String, byte[]> records = poll(Duration.ofMinutes(1));
        if (absence != null)
          absence.check(System.currentTimeMillis(), () -> !records.isEmpty() || isInTouch());
        for (ConsumerRecord<String, byte[]> record : records) {
          deliver(record);
          if (!unreadable.isEmpty()) throw unreadable.get(0).failure();
        }
        noteSeen();
      }
    } catch (WakeupException closing) {
      LOG.debug("stopped following");
    }
  }

  /**
   * A place before a topic's start has merely expired. One past a table's end means that Kafka has
   * lost what this node knows.
   */
  private ConsumerRecords<String, byte[]> poll(Duration timeout) {
    try {
      return consumer.poll(timeout);
    } catch (OffsetOutOfRangeException e) {
      Map<TopicPartition, Long> starts = consumer.beginningOffsets(e.partitions());
      e.offsetOutOfRangePartitions()
          .forEach(
              (partition, offset) -> {
                long start = requireNonNull(starts.get(partition));
                if (tables.contains(partition) && offset > start)
                  throw new BadInputException(
                      "Kafka has lost the end of "
                          + partition.topic()
                          + " while this node ran; stop all nodes, and start one",
                      e);
                consumer.seek(partition, start);
              });
      return ConsumerRecords.empty();
    }
  }

  private boolean isInTouch() {
    try {
      return !consumer.endOffsets(tables, Duration.ofSeconds(2)).isEmpty();
    } catch (TimeoutException away) {
      return false;
    }
  }

  private void deliver(ConsumerRecord<String, byte[]> record) {
    unreadable.removeIf(
        earlier ->
            earlier.topic().equals(record.topic())
                && earlier.partition() == record.partition()
                && earlier.key().equals(keyOf(record)));
    try {
      requireNonNull(listeners.get(record.topic())).accept(record);
    } catch (SerializationException e) {
      if (tables.contains(new TopicPartition(record.topic(), record.partition())))
        unreadable.add(
            new UnreadableRecord(
                record.topic(),
                record.partition(),
                record.offset(),
                keyOf(record),
                String.valueOf(e.getMessage())));
      else
        LOG.warn(
            "skipped offset {} of {}-{}: {}",
            record.offset(),
            record.topic(),
            record.partition(),
            e.getMessage());
    }
  }

  private void noteSeen() {
    Map<TopicPartition, Long> positions = new HashMap<>();
    tables.forEach(table -> positions.put(table, consumer.position(table, Duration.ofDays(1))));
    synchronized (this) {
      witness.accept(positions);
      seen.putAll(positions);
      notifyAll();
    }
  }

  private static String keyOf(ConsumerRecord<String, ?> record) {
    return requireNonNullElse(record.key(), "");
  }
}
