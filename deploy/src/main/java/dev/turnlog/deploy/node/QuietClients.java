package dev.turnlog.deploy.node;

import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.streams.KafkaClientSupplier;

/** Kafka clients with which an idle Streams application neither spins nor writes. */
class QuietClients implements KafkaClientSupplier {
  /** So long after a record, polls stay as short as Streams asks, since a commit waits for them. */
  private static final Duration AWAKE = Duration.ofMillis(300);

  /** A record ends a poll at once, so only timers wait for this. */
  private static final Duration RESTING_POLL = Duration.ofMillis(500);

  private final BooleanSupplier mayRest;

  /** {@code mayRest} is false while the application starts, rebalances or stops. */
  QuietClients(BooleanSupplier mayRest) {
    this.mayRest = mayRest;
  }

  @Override
  public Consumer<byte[], byte[]> getConsumer(Map<String, Object> config) {
    return new RestingConsumer(config);
  }

  @Override
  public Producer<byte[], byte[]> getProducer(Map<String, Object> config) {
    return new SparingProducer(config);
  }

  @Override
  public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> config) {
    return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  @Override
  public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> config) {
    return getRestoreConsumer(config);
  }

  @Override
  public Admin getAdmin(Map<String, Object> config) {
    return Admin.create(config);
  }

  private final class RestingConsumer extends KafkaConsumer<byte[], byte[]> {
    private long busyAtNanos = System.nanoTime();

    RestingConsumer(Map<String, Object> config) {
      super(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
      boolean hasWork = timeout.isZero() || !mayRest.getAsBoolean();
      boolean rests = !hasWork && System.nanoTime() - busyAtNanos > AWAKE.toNanos();
      ConsumerRecords<byte[], byte[]> records = super.poll(rests ? RESTING_POLL : timeout);
      if (hasWork || !records.isEmpty()) busyAtNanos = System.nanoTime();
      return records;
    }
  }
}
