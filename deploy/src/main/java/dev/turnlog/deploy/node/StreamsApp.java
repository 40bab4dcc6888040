package dev.turnlog.deploy.node;

import dev.turnlog.schemas.Limits;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InvalidTxnStateException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.streams.KafkaClientSupplier;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One Kafka Streams application, run exactly once and tuned for a quick verdict and a quick
 * restart.
 */
public final class StreamsApp implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(StreamsApp.class);

  private final String name;
  private final KafkaStreams streams;

  /**
   * @param awaited the type of the values whose commit somebody may be waiting for; null if the
   *     topology asks for its commits itself
   * @param onFatalError hears of a failure that trying again cannot mend
   */
  StreamsApp(
      String name,
      Topology topology,
      @Nullable Class<?> awaited,
      Map<String, Object> nodeConfig,
      Consumer<Throwable> onFatalError) {
    this(name, topology, awaited, nodeConfig, onFatalError, QuietClients::new);
  }

  /** {@code clients} is given whether the application runs. */
  StreamsApp(
      String name,
      Topology topology,
      @Nullable Class<?> awaited,
      Map<String, Object> nodeConfig,
      Consumer<Throwable> onFatalError,
      Function<BooleanSupplier, KafkaClientSupplier> clients) {
    this.name = name;
    if (awaited != null) CommitPacer.attachTo(topology, awaited);
    Properties config = new Properties();
    config.putAll(tuning());
    config.putAll(nodeConfig);

    config.put(StreamsConfig.APPLICATION_ID_CONFIG, name);
    config.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
    // The stores then outlive a crash. Not a matter of tuning: see LocalStores.
    config.put(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
    streams = new KafkaStreams(topology, config, clients.apply(this::isRunning));
    streams.setUncaughtExceptionHandler(
        failure -> {
          if (isOutage(failure)) {
            LOG.warn("{} lost touch with Kafka, and starts over: {}", name, failure.toString());
            return StreamThreadExceptionResponse.REPLACE_THREAD;
          }
          onFatalError.accept(failure);
          return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
  }

  private static Map<String, Object> tuning() {
    Map<String, Object> config = new HashMap<>();
    // The interval is for a backlog. The pacer commits sooner, once a poll has come back empty.
    config.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 250);
    config.put(StreamsConfig.POLL_MS_CONFIG, 2);
    // A transaction that starts while the last one is being closed is told to try again.
    config.put(StreamsConfig.producerPrefix(ProducerConfig.RETRY_BACKOFF_MS_CONFIG), 5);
    // A close is some 25 KB, so the default thousand waiting records per partition would fill the
    // heap.
    config.put(StreamsConfig.BUFFERED_RECORDS_PER_PARTITION_CONFIG, 200);
    config.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.MAX_POLL_RECORDS_CONFIG), 200);
    config.put(StreamsConfig.producerPrefix(ProducerConfig.BUFFER_MEMORY_CONFIG), 8 << 20);
    // Each cached value also holds on to the input that wrote it, which Streams does not count.
    config.put(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 1 << 20);
    config.put(StreamsConfig.STATESTORE_UNCOMMITTED_MAX_BYTES_CONFIG, 8 << 20);
    config.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, SharedRocksMemory.class);
    config.put(StreamsConfig.producerPrefix(ProducerConfig.BATCH_SIZE_CONFIG), 128 << 10);
    config.put(StreamsConfig.producerPrefix(ProducerConfig.COMPRESSION_TYPE_CONFIG), "lz4");
    config.put(
        StreamsConfig.producerPrefix(ProducerConfig.MAX_REQUEST_SIZE_CONFIG), Limits.RECORD_BYTES);
    config.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG), 10_000);
    config.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), 500);
    return config;
  }

  public KafkaStreams streams() {
    return streams;
  }

  public boolean isRunning() {
    return streams.state() == KafkaStreams.State.RUNNING;
  }

  String name() {
    return name;
  }

  /** Those that this node processes. */
  Set<TopicPartition> partitions() {
    return streams.metadataForLocalThreads().stream()
        .flatMap(thread -> thread.activeTasks().stream())
        .flatMap(task -> task.topicPartitions().stream())
        .collect(Collectors.toSet());
  }

  /** The records that wait for this node; empty until it has heard from each of its partitions. */
  OptionalLong lag() {
    List<Double> lags =
        streams.metrics().values().stream()
            .filter(
                metric ->
                    metric.metricName().name().equals("records-lag")
                        && !metric
                            .metricName()
                            .tags()
                            .getOrDefault("client-id", "")
                            .contains("restore"))
            .map(metric -> (Double) metric.metricValue())
            .filter(lag -> !lag.isNaN())
            .toList();
    return lags.size() < partitions().size()
        ? OptionalLong.empty()
        : OptionalLong.of(lags.stream().mapToLong(Double::longValue).sum());
  }

  @Override
  public void close() {
    if (!streams.close(Duration.ofSeconds(15)))
      LOG.warn("{} did not stop in time; the next start will recover it", name);
  }

  private static boolean isOutage(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof RetriableException) return true;
      // Kafka's answer to a commit that comes after its timeout, as from a node that was paused.
      if (cause instanceof InvalidTxnStateException) return true;
    }
    return false;
  }
}
