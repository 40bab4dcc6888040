package dev.turnlog.schemas.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.avro.RecordCodec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.avro.Schema;

/** One game's entry formats. */
public interface GameFormats {
  /**
   * Every format ever released, oldest first. When an entry record changes, freeze its new schema
   * as the next version, and give the older ones {@code CODEC.under(theirSchema)}.
   */
  List<EntryFormat> all();

  /** The ruleset undercut has records named UndercutEntry. Empty if it is no entry's schema. */
  static Optional<String> rulesetOf(Schema schema) {
    String name = schema.getName();
    return schema.getType() == Schema.Type.RECORD
            && name.endsWith("Entry")
            && schema.getFields().stream()
                .map(Schema.Field::name)
                .toList()
                .equals(List.of("previousHash", "game", "sequence", "input", "events", "hash"))
        ? Optional.of(name.replaceFirst("Entry$", "").toLowerCase(Locale.ROOT))
        : Optional.empty();
  }

  static String resourceOf(String ruleset, int version) {
    return "dev/turnlog/schemas/journal/" + ruleset + "-" + version + ".avsc";
  }

  /** A format whose schema is frozen in that resource. Without the resource, it is empty. */
  static <E extends Entry> EntryFormat frozen(
      String ruleset, int version, EntryFormat.Factory<E> factory, RecordCodec<E> codec) {
    String name = "/" + resourceOf(ruleset, version);
    try (InputStream in = codec.type().getResourceAsStream(name)) {
      return new EntryFormat(
          ruleset,
          version,
          in == null ? "" : new String(in.readAllBytes(), UTF_8).strip(),
          codec.type(),
          factory,
          codec);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
