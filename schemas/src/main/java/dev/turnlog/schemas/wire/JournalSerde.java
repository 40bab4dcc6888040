package dev.turnlog.schemas.wire;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serializer;

/** Reads and writes the journal topic's values. Each entry format is a subject of its own. */
public final class JournalSerde implements Serde<SealedEntry> {
  /** Where tools look that go by a topic's name. It holds every format once more. */
  public static final String TOPIC_SUBJECT = Topic.JOURNAL + "-value";

  private final SchemaRegistry registry;
  private final EntryFormats formats;
  private final Map<EntryFormat, Integer> ids = new ConcurrentHashMap<>();
  private final Map<Integer, EntryFormat> byId = new ConcurrentHashMap<>();

  public JournalSerde(SchemaRegistry registry, EntryFormats formats) {
    this.registry = registry;
    this.formats = formats;
  }

  public static String subject(EntryFormat format) {
    return Topic.JOURNAL + "-" + format;
  }

  /** The installed formats, and an unread one for each other that a service has used. */
  public static EntryFormats formatsIn(SchemaRegistry registry) {
    return EntryFormats.RELEASED.orUnread(name -> registry.newestUnder(Topic.JOURNAL + "-" + name));
  }

  public byte[] encode(SealedEntry entry) {
    int id =
        ids.computeIfAbsent(
            entry.format(), format -> registry.register(subject(format), format.schemaJson()));
    return Frame.wrap(id, entry.bytes());
  }

  public SealedEntry decode(byte[] framed) {
    try {
      return byId.computeIfAbsent(
              Frame.schemaId(framed), id -> formats.withSchema(Frame.schema(registry, id)))
          .open(Arrays.copyOfRange(framed, Frame.BYTES, framed.length));
    } catch (BadInputException e) {
      throw new SerializationException(e.getMessage(), e);
    }
  }

  @Override
  public Serializer<SealedEntry> serializer() {
    return (name, entry) -> entry == null ? null : encode(entry);
  }

  @Override
  public Deserializer<SealedEntry> deserializer() {
    return (name, framed) -> framed == null ? null : decode(framed);
  }
}
