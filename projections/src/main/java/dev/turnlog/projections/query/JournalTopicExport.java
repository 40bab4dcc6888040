package dev.turnlog.projections.query;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.Journaled;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.TopicReader;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.errors.SerializationException;
import org.jspecify.annotations.Nullable;

/** Reads the journal topic itself from start to present end, for an auditor. */
public final class JournalTopicExport implements AutoCloseable {
  private final KafkaConsumer<String, byte[]> consumer;
  private final JournalSerde serde;
  private @Nullable TopicReader<String> reader;

  /** The consumer must be in no group, and is closed with this. */
  public JournalTopicExport(KafkaConsumer<String, byte[]> consumer, SchemaRegistry registry) {
    this.consumer = consumer;
    this.serde = new JournalSerde(registry, JournalSerde.formatsIn(registry));
  }

  /** The next few records; none once all are read. */
  public List<Journaled> next() {
    if (reader == null) reader = new TopicReader<>(consumer, List.of(Topic.JOURNAL));
    return reader.next().stream().map(this::describe).toList();
  }

  @Override
  public void close() {
    consumer.close();
  }

  private Journaled describe(ConsumerRecord<String, byte[]> record) {
    String key = Text.cut(requireNonNullElse(record.key(), ""), 2 * Limits.ID_CHARS);
    try {
      SealedEntry sealed = serde.decode(requireNonNullElse(record.value(), new byte[0]));
      String hash = sealed.entry().hash();
      return new Journaled(
          record.partition(),
          record.offset(),
          key,
          sealed.entry().sequence(),
          hash.equals(sealed.computedHash()) ? hash : "");
    } catch (SerializationException garbage) {
      return new Journaled(
          record.partition(), record.offset(), key, 0, ""); // the audit will name it
    }
  }
}
