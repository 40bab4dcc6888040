package dev.turnlog.projections.store;

import dev.turnlog.schemas.DeadLetter;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.WireSerde;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.Stores;

/**
 * The journal in; one store, and the status of each game, out. All of it can be deleted and made
 * again.
 */
public final class ProjectionTopology {
  /** Also the prefix of the store's changelog topic. */
  public static final String APPLICATION_ID = "turnlog-projections";

  public static final String STORE = "views";

  private ProjectionTopology() {}

  public static Topology build(SchemaRegistry registry, EntryFormats formats) {
    return build(registry, formats, game -> {});
  }

  /**
   * {@code onFiled} is told a game's id, on the stream thread, whenever the store has taken an
   * entry of it.
   */
  public static Topology build(
      SchemaRegistry registry, EntryFormats formats, Consumer<String> onFiled) {
    WireSerde<JournalStatus> statuses = Topic.STATUS.serde(registry);
    WireSerde<DeadLetter> letters = Topic.DEAD_LETTERS.serde(registry);
    return new Topology()
        .addSource("journal", new StringDeserializer(), new ByteArrayDeserializer(), Topic.JOURNAL)
        .addProcessor("indexer", () -> new IndexerProcessor(registry, formats, onFiled), "journal")
        .addStateStore(
            Stores.keyValueStoreBuilder(
                Stores.persistentKeyValueStore(STORE), Serdes.String(), Serdes.ByteArray()),
            "indexer")
        .<String, Object>addSink(
            "statuses",
            (game, value, origin) ->
                (value instanceof DeadLetter ? Topic.DEAD_LETTERS : Topic.STATUS).name(),
            new StringSerializer(),
            (topic, value) ->
                value instanceof DeadLetter letter
                    ? letters.encode(letter)
                    : statuses.encode((JournalStatus) value),
            "indexer");
  }

  /**
   * The copy of an entry that a record of the store's changelog holds, if it holds a readable one.
   */
  public static Optional<SealedEntry> entryIn(String key, byte[] value, EntryFormats formats) {
    try {
      return KeySpace.entries(formats).in(key, value);
    } catch (KeySpace.UnreadableException | MissingPluginException e) {
      return Optional.empty();
    }
  }

  /** Whether a key of the store's changelog says that an entry has waited for its plug-in. */
  public static boolean parks(String key, String game, long sequence) {
    return ParkedEntries.isKeyOf(key, game, sequence);
  }

  /**
   * Whether a record of the store's changelog says that a game has been filed up to an entry, or
   * further.
   */
  public static boolean reaches(String key, byte[] value, String game, long sequence) {
    try {
      return key.startsWith(game)
          && KeySpace.HEAD
              .in(key, value)
              .filter(head -> head.summary().game().equals(game) && head.sequence() >= sequence)
              .isPresent();
    } catch (KeySpace.UnreadableException e) {
      return false;
    }
  }
}
