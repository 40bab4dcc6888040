package dev.turnlog.deploy.node;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.avro.RecordCodec;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.TopicReader;
import dev.turnlog.schemas.wire.WireSerde;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.SerializationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Records name their schemas by id alone. A registry that has lost them would give those ids to
 * other schemas, after which the records could never be read, so nothing is registered before this.
 */
final class RegistryCheck {
  private static final Logger LOG = LoggerFactory.getLogger(RegistryCheck.class);

  private RegistryCheck() {}

  /**
   * Tries one record of each kind that only turnlog writes. An older release registered each schema
   * when it first needed it, so a registry from a backup may lack just some.
   *
   * @param topics those that exist
   * @param journalOnly whether the operator knows of records that are not turnlog's
   * @param remedy says how this kind of registry is restored
   */
  static void requireKnownSchemas(
      Backend backend,
      SchemaRegistry registry,
      Set<String> topics,
      boolean journalOnly,
      String remedy) {
    if (!topics.contains(Topic.JOURNAL)) return;
    String reading = Topic.JOURNAL;
    try (KafkaConsumer<String, byte[]> consumer = TopicReader.consumer(backend.connection())) {
      for (Topic<?> topic :
          Stream.concat(Topic.ALL.stream(), Stream.of(RetiredTopics.GAMES)).toList()) {
        reading = topic.name();
        if (!journalOnly
            && topics.contains(reading)
            && !topic.equals(Topic.COMMANDS)
            && !topic.equals(Topic.HOST_PHASES))
          first(new TopicReader<>(consumer, List.of(reading)), key -> true)
              .ifPresent(topic.serde(registry)::decode);
      }
      reading = Topic.JOURNAL;
      JournalSerde journal = new JournalSerde(registry, JournalSerde.formatsIn(registry));
      if (topics.contains(RetiredTopics.GAMES.name()))
        anEntryOfEachRuleset(consumer, registry, RetiredTopics.GAMES, GameSummary::ruleset)
            .forEach(journal::decode);
      if (topics.contains(Topic.STATUS.name()))
        anEntryOfEachRuleset(consumer, registry, Topic.STATUS, status -> status.summary().ruleset())
            .forEach(journal::decode);
    } catch (SerializationException e) {
      throw new BadInputException(
          "topic %s cannot be read with this schema registry (%s); %s"
              .formatted(reading, e.getMessage(), remedy),
          e);
    }
  }

  /** All at once, so that no later game adds an id which a backup of the registry lacks. */
  static void registerAll(SchemaRegistry registry) {
    for (Plugins.Installed plugin : Plugins.INSTALLED.installed())
      if (plugin.jar() != null) requireSameFormats(registry, plugin);
    for (Topic<?> topic : Topic.ALL) registry.register(topic.subject(), topic.codec().schemaJson());
    for (EntryFormat format : EntryFormats.RELEASED.all())
      registry.register(JournalSerde.subject(format), format.schemaJson());
    registerForConnect(registry);
  }

  /** The stores name a format by its number, so other records under it would garble its games. */
  private static void requireSameFormats(SchemaRegistry registry, Plugins.Installed plugin) {
    for (EntryFormat format : plugin.game().formats().all())
      if (!registry.newestUnder(JournalSerde.subject(format)).stream()
          .allMatch(
              known -> RecordCodec.canonical(RecordCodec.parse(known)).equals(format.schemaJson())))
        throw new BadInputException(
            "%s is refused: its format %s has other records than this site knows by that name; nothing is changed. Put the earlier jar back, or add the changed records as a new format. While you develop a game, use a new data folder"
                .formatted(plugin.origin(), format));
  }

  /** Kafka Connect's converter looks each record's schema up by its topic. turnlog does not. */
  private static void registerForConnect(SchemaRegistry registry) {
    try {
      registry.allowAnySchemaUnder(JournalSerde.TOPIC_SUBJECT);
      for (EntryFormat format : EntryFormats.RELEASED.all())
        registry.register(JournalSerde.TOPIC_SUBJECT, format.schemaJson());
    } catch (BadInputException | SchemaRegistry.UnavailableException e) {
      LOG.warn(
          "Kafka Connect cannot read {} until the subject {} has the compatibility NONE, and a node is started again: {}",
          Topic.JOURNAL,
          JournalSerde.TOPIC_SUBJECT,
          e.getMessage());
    }
  }

  /** A line in the list of games bears the time of its entry, which says where to look. */
  private static <T> List<byte[]> anEntryOfEachRuleset(
      KafkaConsumer<String, byte[]> consumer,
      SchemaRegistry registry,
      Topic<T> list,
      Function<T, String> rulesetOf) {
    WireSerde<T> lines = list.serde(registry);
    Map<String, ConsumerRecord<String, byte[]>> byRuleset = new HashMap<>();
    new TopicReader<>(consumer, List.of(list.name()))
        .forEach(
            line -> {
              try {
                if (line.value() != null)
                  byRuleset.put(rulesetOf.apply(lines.decode(line.value())), line);
              } catch (SerializationException garbage) {
                // The first was readable, so the registry is not to blame.
              }
            });
    List<byte[]> entries = new ArrayList<>();
    for (ConsumerRecord<String, byte[]> line : byRuleset.values()) {
      TopicPartition journal = new TopicPartition(Topic.JOURNAL, line.partition());
      OffsetAndTimestamp near =
          consumer.offsetsForTimes(Map.of(journal, line.timestamp())).get(journal);
      long end = requireNonNull(consumer.endOffsets(List.of(journal)).get(journal));
      if (near != null)
        first(new TopicReader<>(consumer, journal, near.offset(), end), line.key()::equals)
            .ifPresent(entries::add);
    }
    return entries;
  }

  private static Optional<byte[]> first(TopicReader<String> reader, Predicate<String> key) {
    for (var batch = reader.next(); !batch.isEmpty(); batch = reader.next())
      for (ConsumerRecord<String, byte[]> record : batch)
        if (isFramed(record.value()) && key.test(record.key())) return Optional.of(record.value());
    return Optional.empty();
  }

  /** What names no schema says nothing about the registry. */
  private static boolean isFramed(byte @Nullable [] value) {
    return value != null && value.length > Integer.BYTES && value[0] == 0;
  }
}
