package dev.turnlog.projections.store;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.ScoreEvent;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.JournalStatus;
import java.util.HexFormat;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Encoder;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;

/**
 * One kind of value in the store: where they lie in each of a game's {@link Copies}, and their
 * bytes.
 */
record KeySpace<T>(String name, Codec<T> codec) {
  /** A repair reads the entries that any release has stored, so their layout stays. */
  private static final int LAYOUT = 1;

  /** A copy whose head has another layout is not read, but made anew by a rebuild. */
  private static final int HEAD_LAYOUT = 3;

  /** A stored value is damaged, or has the layout of another release. */
  static final class UnreadableException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    UnreadableException(BadInputException cause) {
      super("the projections are unreadable; run 'turnlog serve --rebuild'", cause);
    }
  }

  static final KeySpace<JournalHead> HEAD =
      new KeySpace<>(
          "head",
          Codecs.versioned(
              HEAD_LAYOUT,
              Codecs.of(
                  (out, head) -> {
                    out.writeLong(head.sequence());
                    out.writeString(head.hash());
                    out.writeLong(head.lastClose());
                    out.writeLong(head.lastWorld());
                    JournalStatus.CODEC.write(out, head.status());
                  },
                  in ->
                      new JournalHead(
                          in.readLong(),
                          in.readString(),
                          in.readLong(),
                          in.readLong(),
                          JournalStatus.CODEC.read(in)))));

  /** By turn. */
  static final KeySpace<TurnIndex> TURNS =
      of(
          "turn",
          (out, turn) -> {
            out.writeLong(turn.previousClose());
            out.writeLong(turn.firstClose());
            out.writeLong(turn.close());
            out.writeLong(turn.worldBefore());
            out.writeInt(turn.rulesVersion());
          },
          in ->
              new TurnIndex(
                  in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readInt()));

  /** By sequence, the voided ones included. */
  static final KeySpace<ScoreEvent> SCORES =
      of("scores", ScoreEvent.CODEC::write, ScoreEvent.CODEC::read);

  /** By turn: the last score event that still counts, with the changes of the whole turn. */
  static final KeySpace<ScoreEvent> STANDINGS =
      of("standings", ScoreEvent.CODEC::write, ScoreEvent.CODEC::read);

  /** By sequence. */
  static final KeySpace<Milestone> MILESTONES =
      of("milestone", (out, milestone) -> milestone.write(out), Milestone::read);

  /** By the sequence of a rehost, the first entry that it voids. */
  static final KeySpace<Long> REHOSTS = of("rehost", Encoder::writeLong, BinaryDecoder::readLong);

  /** By sequence, the milestones that belong to a turn or leave it open. */
  static KeySpace<Milestone> milestonesOf(int turn) {
    return new KeySpace<>("milestones-of/" + turn, MILESTONES.codec);
  }

  /** By sequence, a bookkeeper's notes of one name. */
  static KeySpace<String> notes(String name) {
    return of("note/" + name, Codecs.STRING::write, Codecs.STRING::read);
  }

  /** By sequence. */
  static KeySpace<SealedEntry> entries(EntryFormats formats) {
    return of(
        "entry",
        (out, entry) -> {
          out.writeString(entry.format().ruleset());
          out.writeInt(entry.format().version());
          out.writeBytes(entry.bytes());
        },
        in -> formats.get(in.readString(), in.readInt()).open(Codecs.toArray(in.readBytes(null))));
  }

  Optional<T> get(ReadOnlyKeyValueStore<String, byte[]> store, String copy, long number) {
    return Optional.ofNullable(store.get(key(copy, number))).map(this::decode);
  }

  /** At most {@code limit} values from a number on, in order. */
  NavigableMap<Long, T> from(
      ReadOnlyKeyValueStore<String, byte[]> store, String copy, long first, int limit) {
    return take(store.range(key(copy, first), key(copy, Long.MAX_VALUE)), limit);
  }

  /** The value with this number, or else the highest below it. */
  Optional<Map.Entry<Long, T>> floor(
      ReadOnlyKeyValueStore<String, byte[]> store, String copy, long number) {
    return number < 0
        ? Optional.empty()
        : Optional.ofNullable(
            take(store.reverseRange(key(copy, 0), key(copy, number)), 1).firstEntry());
  }

  void put(KeyValueStore<String, byte[]> store, String copy, long number, T value) {
    store.put(key(copy, number), codec.encode(value));
  }

  void delete(KeyValueStore<String, byte[]> store, String copy, long number) {
    store.delete(key(copy, number));
  }

  /** The value of a record of the store's changelog, if it is of this kind. */
  Optional<T> in(String key, byte[] value) {
    return key.startsWith(name + "/", key.indexOf('/') + 1)
        ? Optional.of(decode(value))
        : Optional.empty();
  }

  private NavigableMap<Long, T> take(KeyValueIterator<String, byte[]> range, int limit) {
    NavigableMap<Long, T> values = new TreeMap<>();
    try (range) {
      while (values.size() < limit && range.hasNext()) {
        KeyValue<String, byte[]> next = range.next();
        values.put(
            HexFormat.fromHexDigitsToLong(next.key.substring(next.key.lastIndexOf('/') + 1)),
            decode(next.value));
      }
    }
    return values;
  }

  private T decode(byte[] bytes) {
    try {
      return codec.decode(bytes);
    } catch (MissingPluginException e) {
      throw e;
    } catch (BadInputException e) {
      throw new UnreadableException(e);
    }
  }

  /** Digits of fixed width sort as their numbers do. */
  private String key(String copy, long number) {
    return copy + "/" + name + "/" + HexFormat.of().toHexDigits(number);
  }

  static <T> KeySpace<T> of(String name, Codecs.Write<T> write, Codecs.Read<T> read) {
    return new KeySpace<>(name, Codecs.versioned(LAYOUT, Codecs.of(write, read)));
  }
}
