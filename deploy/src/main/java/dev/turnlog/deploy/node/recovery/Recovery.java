package dev.turnlog.deploy.node.recovery;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.stream.RefereeTopology;
import dev.turnlog.projections.publish.LastPublished;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.TopicReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.InvalidProducerEpochException;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs before a node's Streams applications, which trust the topics to agree with their stores. */
public record Recovery(
    Map<String, Object> connection, Admin admin, SchemaRegistry registry, int partitions) {
  private static final Logger LOG = LoggerFactory.getLogger(Recovery.class);

  private static final String TRANSACTION = RefereeTopology.APPLICATION_ID + "-repair";

  /** A group without members, whose one offset notes the last repair. */
  public static final String REPAIRS = "turnlog-repairs";

  /** The longest that a stock broker allows. */
  private static final int TRANSACTION_MILLIS = 15 * 60_000;

  /** Kafka forgets an idle group's offsets, and would deliver every input again. */
  public void restoreForgottenOffsets() throws ExecutionException, InterruptedException {
    if (!offsetsOf(StateStore.PROCESSOR).isEmpty() || !noNodeRuns()) return;
    Map<TopicPartition, OffsetAndMetadata> forgotten = new HashMap<>();
    try (KafkaConsumer<String, byte[]> consumer = consumer()) {
      all(consumer).forEach(partition -> forgotten.putAll(ForgottenOffsets.of(partition)));
    }
    if (!forgotten.isEmpty())
      admin.alterConsumerGroupOffsets(RefereeTopology.APPLICATION_ID, forgotten).all().get();
  }

  /** Repairs if the logs' ends show a loss. */
  public void repairIfDamaged() throws ExecutionException, InterruptedException {
    try (KafkaConsumer<String, byte[]> consumer = consumer()) {
      List<BooleanSupplier> doubtful = new ArrayList<>();
      for (Partition partition : all(consumer)) {
        doubtful.add(LastEntries.of(partition)::agree);
        doubtful.add(LostAnnouncements.check(partition));
        doubtful.add(new LostPublications(partition, partitions).check());
      }
      // A commit reaches its partitions one by one, so the first look may be too early.
      for (int secondsLeft = RunningNodes.TIMEOUT_SECONDS; ; secondsLeft--) {

        doubtful.removeIf(BooleanSupplier::getAsBoolean);
        if (doubtful.isEmpty() && !projectionsHaveSkipped(consumer)) return;
        if (isAlone()) {
          if (doubtful.stream().allMatch(BooleanSupplier::getAsBoolean)
              && !projectionsHaveSkipped(consumer)) return;
          break;
        }
        if (secondsLeft == 0)
          throw new BadInputException(
              "the topics and the stores disagree, and cannot be repaired: " + obstacle());
        Thread.sleep(1000);
      }
    }
    LOG.warn(
        "the topics and the stores disagree; checking every game, and making the projections again");
    repair();
  }

  /**
   * Changes with each repair, by whichever node; empty before the first, and once Kafka has
   * forgotten it.
   */
  public String lastRepair() throws ExecutionException, InterruptedException {
    OffsetAndMetadata mark =
        admin
            .listConsumerGroupOffsets(REPAIRS)
            .partitionsToOffsetAndMetadata()
            .get()
            .get(new TopicPartition(Topic.JOURNAL, 0));
    return mark == null ? "" : " " + mark.metadata();
  }

  /** Looks at every game, however sound the logs' ends are. */
  public void rebuild() throws ExecutionException, InterruptedException {
    for (int secondsLeft = RunningNodes.TIMEOUT_SECONDS; !isAlone(); secondsLeft--) {
      if (secondsLeft == 0) throw new BadInputException("cannot rebuild: " + obstacle());
      Thread.sleep(1000);
    }
    repair();
  }

  /**
   * For a cluster's upgrade, whose nodes may all start at once. The last to begin fences the
   * others, which wait until it runs.
   */
  public void rebuildUnlessAnotherNodeDoes() throws ExecutionException, InterruptedException {
    if (!noNodeRuns()) return;
    try {
      rebuild();
    } catch (KafkaException | ExecutionException | BadInputException e) {
      if (noNodeRuns() && !wasFenced(e)) throw e;
      LOG.info("another node is making the projections again, and this one waits for it");
      while (noNodeRuns()) Thread.sleep(1000);
    }
  }

  private static boolean wasFenced(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof ProducerFencedException
            || failure instanceof InvalidProducerEpochException
            || wasFenced(failure.getCause()));
  }

  /** Why this node is not alone. Play would go on past a hole, which only a rebuild then finds. */
  private String obstacle() throws ExecutionException, InterruptedException {
    return noNodeRuns()
        ? "a transaction hangs on topic " + Topic.JOURNAL + ", a public topic or a changelog"
        : "other nodes are running; stop them all, then start one with --rebuild";
  }

  /** One transaction, so that a repair that is cut off leaves the damage to be found again. */
  private void repair() throws ExecutionException, InterruptedException {
    Map<String, Object> config = new HashMap<>(connection);
    config.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, TRANSACTION);
    config.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, TRANSACTION_MILLIS);
    config.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, Limits.RECORD_BYTES);
    config.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    List<String> remarks = new ArrayList<>();
    try (KafkaConsumer<String, byte[]> consumer = consumer();
        var producer =
            new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer())) {
      producer.initTransactions();
      producer.beginTransaction();
      Consumer<ProducerRecord<String, byte[]>> output =
          record -> {
            var unused = producer.send(record);
          };
      for (Partition partition : all(consumer)) {
        remarks.addAll(new Repair(partition, output).run());
        remarks.addAll(new LostPublications(partition, partitions).repair(output));
      }
      rewind(StateStore.PROJECTIONS, Topic.JOURNAL); // they make each game anew beside its old copy
      rewind(
          StateStore.PUBLISHER,
          Topic.SCORES.name(),
          Topic.VOTES.name()); // it skips what its store knows
      admin
          .alterConsumerGroupOffsets(
              REPAIRS,
              Map.of(
                  new TopicPartition(Topic.JOURNAL, 0),
                  new OffsetAndMetadata(0, Uuid.randomUuid().toString())))
          .all()
          .get();
      producer.commitTransaction();
    }
    remarks.forEach(remark -> LOG.warn("{}", remark));
  }

  private void rewind(StateStore reader, String... topics)
      throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetAndMetadata> starts = new HashMap<>();
    for (String topic : topics)
      for (int number = 0; number < partitions; number++)
        starts.put(new TopicPartition(topic, number), new OffsetAndMetadata(0));
    admin.alterConsumerGroupOffsets(reader.application(), starts).all().get();
  }

  private boolean projectionsHaveSkipped(KafkaConsumer<String, byte[]> consumer)
      throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetAndMetadata> read = offsetsOf(StateStore.PROJECTIONS);
    Map<TopicPartition, Long> ends = ends(List.of(Topic.JOURNAL), IsolationLevel.READ_UNCOMMITTED);
    for (Partition partition : all(consumer)) {
      TopicPartition journal = partition.of(Topic.JOURNAL);
      OffsetAndMetadata next = read.get(journal);
      if (next != null
          && new ProjectionsOffset(partition, next.offset())
              .isTooFar(requireNonNull(ends.get(journal)))) return true;
    }
    return false;
  }

  private Map<TopicPartition, OffsetAndMetadata> offsetsOf(StateStore owner)
      throws ExecutionException, InterruptedException {
    return admin
        .listConsumerGroupOffsets(owner.application())
        .partitionsToOffsetAndMetadata()
        .get();
  }

  /** Whether nothing else writes, and all that was written can be read. */
  private boolean isAlone() throws ExecutionException, InterruptedException {
    if (!noNodeRuns()) return false;
    // The transaction of a repair that was cut off would stay open for a quarter of an hour.
    admin.fenceProducers(List.of(TRANSACTION)).all().get();
    return noTransactionIsOpen();
  }

  private boolean noNodeRuns() throws ExecutionException, InterruptedException {
    return RunningNodes.ask(admin).isEmpty();
  }

  private boolean noTransactionIsOpen() throws ExecutionException, InterruptedException {
    List<String> topics =
        Stream.of(
                Stream.of(Topic.JOURNAL),
                Stream.of(StateStore.values()).map(StateStore::changelog),
                LastPublished.TOPICS.stream().map(Topic::name))
            .flatMap(names -> names)
            .toList();
    return ends(topics, IsolationLevel.READ_COMMITTED)
        .equals(ends(topics, IsolationLevel.READ_UNCOMMITTED));
  }

  private Map<TopicPartition, Long> ends(List<String> topics, IsolationLevel level)
      throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetSpec> question = new HashMap<>();
    for (String topic : topics)
      for (int number = 0; number < (topic.equals(Topic.FEED.name()) ? 1 : partitions); number++)
        question.put(new TopicPartition(topic, number), OffsetSpec.latest());
    Map<TopicPartition, Long> ends = new HashMap<>();
    admin
        .listOffsets(question, new ListOffsetsOptions(level))
        .all()
        .get()
        .forEach((partition, end) -> ends.put(partition, end.offset()));
    return ends;
  }

  private List<Partition> all(KafkaConsumer<String, byte[]> consumer) {
    EntryFormats formats = JournalSerde.formatsIn(registry);
    return IntStream.range(0, partitions)
        .mapToObj(number -> new Partition(consumer, registry, formats, number))
        .toList();
  }

  private KafkaConsumer<String, byte[]> consumer() {
    return TopicReader.consumer(connection);
  }
}
