package dev.turnlog.deploy.node;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.wire.TopicReader;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a Streams application is getting through its input. It goes by the committed
 * offsets, so it needs no list of what can hold a thread up.
 */
final class ProgressWatch implements AutoCloseable {
  /** How long a record may wait while nothing before it is committed. */
  static final Duration STALL_TIMEOUT = Duration.ofSeconds(10);

  /** How often it asks while there is no input. */
  private static final Duration IDLE_INTERVAL = Duration.ofMillis(2500);

  private record Seen(long offset, long sinceNanos) {}

  private final StreamsApp app;
  private final Admin admin;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Supplier<Set<TopicPartition>> watched;
  private final Map<TopicPartition, Seen> committed = new HashMap<>();
  private final Map<TopicPartition, Long> endsAtStart = new HashMap<>();

  /** The input's ends, if all before them is done. Until they move, one question is enough. */
  private @Nullable Map<TopicPartition, Long> finishedEnds;

  private volatile long wellAtNanos = System.nanoTime();
  private volatile boolean caughtUp;

  ProgressWatch(
      StreamsApp app, Supplier<Set<TopicPartition>> watched, Backend backend, Admin admin) {
    this.watched = watched;
    this.app = app;
    this.admin = admin;
    Map<String, Object> config = backend.connection();
    config.put(ConsumerConfig.GROUP_ID_CONFIG, app.name()); // only to read its offsets
    this.consumer = TopicReader.consumer(config);
  }

  /** False also while Kafka does not answer. */
  boolean isMoving() {
    return app.isRunning() && System.nanoTime() - wellAtNanos < STALL_TIMEOUT.toNanos();
  }

  /** Whether it has read what was there at its start. A busy node is always a little behind. */
  boolean hasCaughtUp() {
    return caughtUp;
  }

  @Override
  public void close() {
    consumer.close(CloseOptions.timeout(Duration.ZERO));
  }

  /** To be called about once a second, by one thread. */
  void look() throws InterruptedException {
    try {
      if (app.isRunning()) {
        if (finishedEnds == null || System.nanoTime() - wellAtNanos > IDLE_INTERVAL.toNanos())
          look(watched.get());
      } else {
        committed.clear();
        finishedEnds = null;
        wellAtNanos = System.nanoTime();
      }
    } catch (KafkaException | IllegalStateException | ExecutionException unknown) {
      // Readiness fails by itself if this goes on.
    }
  }

  private void look(Set<TopicPartition> partitions)
      throws ExecutionException, InterruptedException {
    long now = System.nanoTime();
    // A transaction that hangs hides all that is written after it from the consumer.
    Map<TopicPartition, ListOffsetsResult.ListOffsetsResultInfo> ends =
        admin
            .listOffsets(
                partitions.stream()
                    .collect(Collectors.toMap(each -> each, each -> OffsetSpec.latest())))
            .all()
            .get();
    Map<TopicPartition, Long> endOffsets = new HashMap<>();
    ends.forEach((partition, end) -> endOffsets.put(partition, end.offset()));
    if (endOffsets.equals(finishedEnds)) {
      committed.replaceAll((partition, seen) -> new Seen(seen.offset(), now));
      wellAtNanos = now;
      return;
    }
    Map<TopicPartition, Long> readable = consumer.endOffsets(partitions, STALL_TIMEOUT);
    Map<TopicPartition, OffsetAndMetadata> offsets = consumer.committed(partitions, STALL_TIMEOUT);
    committed.keySet().retainAll(partitions);
    long wellAt = now;
    boolean readAll = true;
    boolean finished = true;
    for (TopicPartition partition : partitions) {
      long end = requireNonNull(ends.get(partition)).offset();
      long offset =
          Optional.ofNullable(offsets.get(partition)).map(OffsetAndMetadata::offset).orElse(0L);
      Seen before = committed.get(partition);
      boolean unmoved = before != null && before.offset() == offset;
      boolean done =
          offset >= end
              || (unmoved
                  && requireNonNull(readable.get(partition)) >= end
                  && !hasRecord(partition, offset, end));
      if (before != null && unmoved && !done) {
        wellAt = Math.min(wellAt, before.sinceNanos());
      } else {
        committed.put(partition, new Seen(offset, now));
      }
      finished &= done;
      readAll &= done || offset >= endsAtStart.computeIfAbsent(partition, first -> end);
    }
    wellAtNanos = wellAt;
    if (readAll && partitions.equals(watched.get()) && app.isRunning()) caughtUp = true;
    finishedEnds = finished && caughtUp ? endOffsets : null;
  }

  /**
   * Offsets alone would count transactions' markers, and records that were aborted or have expired.
   */
  private boolean hasRecord(TopicPartition partition, long from, long to) {
    return !new TopicReader<>(consumer, partition, from, to).next().isEmpty();
  }
}
