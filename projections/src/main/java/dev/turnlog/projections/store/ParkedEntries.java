package dev.turnlog.projections.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * The journal's records of games whose plug-in is missing. They wait in the store, since the topic
 * is read only once, and are filed when a node with the plug-in holds them.
 */
final class ParkedEntries {
  private static final String MARK = "//parked/";
  private static final int RECORDS_AT_ONCE = 200;

  private final KeyValueStore<String, byte[]> store;

  /** The games with parked records. It is read from the store once that has been restored. */
  private @Nullable Set<String> games;

  /** Those of them that this node has tried, and cannot read. */
  private final Set<String> stuck = new HashSet<>();

  ParkedEntries(KeyValueStore<String, byte[]> store) {
    this.store = store;
  }

  /** Whether a key of the store's changelog is that of a game's entry. */
  static boolean isKeyOf(String key, String game, long sequence) {
    return key.equals(keyOf(game, sequence));
  }

  /** A game's later records must wait behind its parked ones. */
  boolean holds(String game) {
    return games().contains(game);
  }

  void add(Record<String, byte[]> record, long sequence) {
    store.put(
        keyOf(record.key(), sequence),
        ByteBuffer.allocate(Long.BYTES + record.value().length)
            .putLong(record.timestamp())
            .put(record.value())
            .array());
    games().add(record.key());
  }

  /** Offers some records, each game's oldest first. {@code takes} is false for one that stays. */
  void releaseSome(Predicate<Record<String, byte[]>> takes) {
    int room = RECORDS_AT_ONCE;
    for (String game : List.copyOf(games())) {
      if (room == 0 || stuck.contains(game)) continue;
      List<KeyValue<String, byte[]>> some = first(game, room);
      if (some.isEmpty()) games().remove(game);
      for (KeyValue<String, byte[]> parked : some) {
        byte[] value = Arrays.copyOfRange(parked.value, Long.BYTES, parked.value.length);
        if (!takes.test(new Record<>(game, value, ByteBuffer.wrap(parked.value).getLong()))) {
          stuck.add(game);
          break;
        }
        store.delete(parked.key);
        room--;
      }
    }
  }

  private Set<String> games() {
    if (games == null) {
      games = new TreeSet<>();
      try (KeyValueIterator<String, byte[]> all = store.prefixScan(MARK, new StringSerializer())) {
        while (all.hasNext()) {
          String key = all.next().key;
          games.add(key.substring(MARK.length(), key.lastIndexOf('/')));
        }
      }
    }
    return games;
  }

  private List<KeyValue<String, byte[]>> first(String game, int limit) {
    List<KeyValue<String, byte[]>> found = new ArrayList<>();
    try (KeyValueIterator<String, byte[]> scan =
        store.prefixScan(MARK + game + "/", new StringSerializer())) {
      while (found.size() < limit && scan.hasNext()) found.add(scan.next());
    }
    return found;
  }

  private static String keyOf(String game, long sequence) {
    return MARK + game + "/" + HexFormat.of().toHexDigits(sequence);
  }
}
