package dev.turnlog.deploy.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.TestKafka;
import dev.turnlog.schemas.wire.TopicReader;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamsAppTest {
  private static final CompletableFuture<Void> WOKEN = new CompletableFuture<>();

  @TempDir Path root;
  private TestKafka kafka;
  private Backend backend;

  @BeforeEach
  void startKafka() throws Exception {
    kafka = TestKafka.start(root.resolve("kafka"));
    backend = new Backend(kafka.address(), URI.create("http://unused.invalid"), Map.of());
  }

  @AfterEach
  void stopKafka() {
    kafka.stop().run();
  }

  @Test
  void aNodeThatSleepsThroughItsCommitStartsOverAndCountsOnce() throws Exception {
    Map<String, Object> config = backend.connection();
    config.put(StreamsConfig.STATE_DIR_CONFIG, root.resolve("streams").toString());

    config.put(StreamsConfig.producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), 3000);
    Topology copy =
        new Topology()
            .addSource("source", new ByteArrayDeserializer(), new ByteArrayDeserializer(), "in")
            .addSink("sink", "out", new ByteArraySerializer(), new ByteArraySerializer(), "source");
    CompletableFuture<Throwable> death = new CompletableFuture<>();
    try (Admin admin = Admin.create(backend.connection());
        var producer =
            new KafkaProducer<>(
                backend.connection(), new StringSerializer(), new StringSerializer());
        StreamsApp app =
            new StreamsApp(
                "sleepy", copy, Object.class, config, death::complete, SleepyClients::new)) {
      admin.createTopics(List.of(topic("in"), topic("out"))).all().get();
      producer.send(new ProducerRecord<>("in", "the only input", "")).get();
      app.streams().start();

      Eventually.holds(
          "the broker has timed the transaction out",
          () ->
              admin.listTransactions().all().get().stream()
                  .anyMatch(listed -> listed.state() == TransactionState.COMPLETE_ABORT));
      WOKEN.complete(null);

      Eventually.holds("it has gone on or died", () -> death.isDone() || !committed().isEmpty());
      assertThat(death.getNow(null)).isNull();
      assertThat(committed()).containsExactly("the only input");
    }
  }

  @Test
  void aTimerCommitsNothingUnlessItWritesAndAnInputWithoutOutputIsStillCommitted()
      throws Exception {
    Map<String, Object> config = backend.connection();
    config.put(StreamsConfig.STATE_DIR_CONFIG, root.resolve("streams").toString());
    Ticker ticker = new Ticker();
    Topology timed =
        new Topology()
            .addSource("source", new StringDeserializer(), new StringDeserializer(), "in")
            .addProcessor("ticker", ticker::processor, "source")
            .addSink("sink", "out", new StringSerializer(), new StringSerializer(), "ticker");
    try (Admin admin = Admin.create(backend.connection());
        var producer =
            new KafkaProducer<>(
                backend.connection(), new StringSerializer(), new StringSerializer());
        StreamsApp app = new StreamsApp("timed", timed, Object.class, config, failure -> {})) {
      admin.createTopics(List.of(topic("in"), topic("out"))).all().get();
      app.streams().start();
      for (long sent = 1; sent <= 2; sent++) {
        producer.send(new ProducerRecord<>("in", "swallowed", "")).get();
        long end = sent;
        Eventually.holds(
            "the input is committed",
            () ->
                admin
                    .listConsumerGroupOffsets("timed")
                    .partitionsToOffsetAndMetadata()
                    .get()
                    .values()
                    .stream()
                    .anyMatch(next -> next != null && next.offset() == end));
      }
      ticker.await(8);

      long before = transactionRecords(admin);
      ticker.await(6);
      assertThat(transactionRecords(admin)).isEqualTo(before);

      ticker.toWrite.add("from the timer");
      Eventually.holds("it is committed", () -> committed().equals(List.of("from the timer")));
      assertThat(transactionRecords(admin)).isGreaterThan(before);
    }
  }

  private static long transactionRecords(Admin admin) throws Exception {
    Map<TopicPartition, OffsetSpec> ends = new HashMap<>();
    for (var partition :
        admin
            .describeTopics(List.of("__transaction_state"))
            .allTopicNames()
            .get()
            .get("__transaction_state")
            .partitions())
      ends.put(
          new TopicPartition("__transaction_state", partition.partition()), OffsetSpec.latest());
    return admin.listOffsets(ends).all().get().values().stream()
        .mapToLong(end -> end.offset())
        .sum();
  }

  /** Swallows its input, and writes only what it is given from the side. */
  private static final class Ticker {
    final Queue<String> toWrite = new ConcurrentLinkedQueue<>();
    private final AtomicInteger ticks = new AtomicInteger();

    void await(int more) throws Exception {
      int wanted = ticks.get() + more;
      Eventually.holds("the timer has run", () -> ticks.get() >= wanted);
    }

    Processor<String, String, String, String> processor() {
      return new Processor<>() {
        @Override
        public void init(ProcessorContext<String, String> context) {
          context.schedule(
              Duration.ofMillis(100),
              PunctuationType.WALL_CLOCK_TIME,
              now -> {
                ticks.incrementAndGet();
                if (!toWrite.isEmpty()) context.forward(new Record<>(toWrite.remove(), "", now));
              });
        }

        @Override
        public void process(Record<String, String> record) {}
      };
    }
  }

  private static NewTopic topic(String name) {
    return new NewTopic(name, 1, (short) 1);
  }

  private List<String> committed() {
    List<String> keys = new ArrayList<>();
    try (var consumer = backend.consumer()) {
      new TopicReader<>(consumer, List.of("out")).forEach(record -> keys.add(record.key()));
    }
    return keys;
  }

  /** Real clients, which stand still at the one moment that a SIGSTOP seldom hits. */
  private static final class SleepyClients extends QuietClients {
    SleepyClients(BooleanSupplier mayRest) {
      super(mayRest);
    }

    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> config) {
      return new SparingProducer(config) {
        @Override
        public void commitTransaction() {
          WOKEN.join();
          super.commitTransaction();
        }
      };
    }
  }
}
