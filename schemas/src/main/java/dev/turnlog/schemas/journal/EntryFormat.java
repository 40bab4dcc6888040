package dev.turnlog.schemas.journal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.avro.RecordCodec;
import java.util.List;
import java.util.Optional;

/**
 * One frozen way to encode and hash a ruleset's entries. A game keeps the format it was created in;
 * in memory its entries are always the current records.
 */
public final class EntryFormat {
  static final int HASH_CHARS = 64;

  /** A string's length, 64, takes two bytes in Avro. */
  private static final int HASH_FIELD_BYTES = 2 + HASH_CHARS;

  /** The constructor of a ruleset's entry record. */
  public interface Factory<E extends Entry> {
    E create(
        String previousHash,
        String game,
        long sequence,
        Input input,
        List<Event> events,
        String hash);
  }

  private final String ruleset;
  private final int version;
  private final String schemaJson;
  private final Factory<?> factory;
  private final Codec<Entry> codec;
  private final Codec<?> ofRecords;

  /**
   * @param schemaJson the format's schema in parsing canonical form
   * @param codec reads and writes today's record under that schema
   */
  public <E extends Entry> EntryFormat(
      String ruleset,
      int version,
      String schemaJson,
      Class<E> type,
      Factory<E> factory,
      Codec<E> codec) {
    this.ruleset = ruleset;
    this.version = version;
    this.schemaJson = schemaJson;
    this.factory = factory;
    this.ofRecords = codec;
    this.codec = Codecs.of((out, entry) -> codec.write(out, type.cast(entry)), codec::read);
  }

  public String ruleset() {
    return ruleset;
  }

  public int version() {
    return version;
  }

  public String schemaJson() {
    return schemaJson;
  }

  /** The schema that today's records are written in, unless they are translated to an older one. */
  public Optional<String> schemaOfRecords() {
    return ofRecords instanceof RecordCodec<?> own
        ? Optional.of(RecordCodec.canonical(own.schema()))
        : Optional.empty();
  }

  /** Whether its game is not installed, so that only its entries' places and hashes can be read. */
  public boolean isUnread() {
    return ofRecords instanceof UnreadEntry.Reader;
  }

  /** Encodes and hashes a new entry. */
  public SealedEntry seal(
      String previousHash, String game, long sequence, Input input, List<Event> events) {
    byte[] bytes =
        codec.encode(factory.create(previousHash, game, sequence, input, events, Entry.NO_HASH));
    String hash = hashOf(bytes);
    System.arraycopy(hash.getBytes(US_ASCII), 0, bytes, bytes.length - HASH_CHARS, HASH_CHARS);
    return new SealedEntry(
        this, factory.create(previousHash, game, sequence, input, events, hash), bytes);
  }

  /** Decodes an entry without checking its hash. */
  public SealedEntry open(byte[] bytes) {
    return new SealedEntry(this, codec.decode(bytes), bytes);
  }

  Codec<Entry> codec() {
    return codec;
  }

  static String hashOf(byte[] entry) {
    return Sha256.hex(entry, 0, Math.max(0, entry.length - HASH_FIELD_BYTES));
  }

  @Override
  public String toString() {
    return ruleset + "-" + version;
  }
}
