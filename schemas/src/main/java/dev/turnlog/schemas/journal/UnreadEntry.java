package dev.turnlog.schemas.journal;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.ForeignSchema;
import dev.turnlog.schemas.avro.RecordCodec;
import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Encoder;

/**
 * An entry of a game that is not installed. It can be chained, copied and kept; whoever asks what
 * it says learns which plug-in is missing.
 */
record UnreadEntry(
    String previousHash, String game, long sequence, String hash, MissingPluginException missing)
    implements Entry {

  /** Passes over the input and the events, by the schema alone. */
  record Reader(Schema schema, MissingPluginException missing) implements Codec<UnreadEntry> {
    @Override
    public UnreadEntry read(BinaryDecoder in) throws IOException {
      String previousHash = in.readString();
      String game = in.readString();
      long sequence = in.readLong();
      GenericDatumReader.skip(schema.getField("input").schema(), in);
      GenericDatumReader.skip(schema.getField("events").schema(), in);
      return new UnreadEntry(previousHash, game, sequence, in.readString(), missing);
    }

    @Override
    public void write(Encoder out, UnreadEntry entry) {
      throw missing;
    }
  }

  static EntryFormat format(
      String ruleset, int version, String schemaJson, MissingPluginException missing) {
    Schema schema = RecordCodec.parse(schemaJson);
    ForeignSchema.check(schema);
    return new EntryFormat(
        ruleset,
        version,
        schemaJson,
        UnreadEntry.class,
        (previousHash, game, sequence, input, events, hash) -> {
          throw missing;
        },
        new Reader(schema, missing));
  }

  @Override
  public Input input() {
    throw missing;
  }

  @Override
  public List<Event> events() {
    throw missing;
  }
}
