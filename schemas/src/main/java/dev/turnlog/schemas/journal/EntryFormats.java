package dev.turnlog.schemas.journal;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.avro.RecordCodec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** The entry formats that a program can read and write. */
public final class EntryFormats {
  /** Every released format of every installed game. */
  public static final EntryFormats RELEASED =
      new EntryFormats(GameParts.all(GameFormats.class, GameFormats::all));

  private final List<EntryFormat> all;

  /** Null if a format that is not among all is an error. */
  private final @Nullable Function<String, Optional<String>> schemasByName;

  private final Map<String, EntryFormat> unread = new ConcurrentHashMap<>();

  public EntryFormats(List<EntryFormat> all) {
    this(all, null);
  }

  private EntryFormats(
      List<EntryFormat> all, @Nullable Function<String, Optional<String>> schemasByName) {
    this.all = all;
    this.schemasByName = schemasByName;
  }

  /**
   * These, and an {@linkplain EntryFormat#isUnread unread} one for each game that is not installed.
   * {@code schemasByName} finds the schema of a format such as "undercut-1".
   */
  public EntryFormats orUnread(Function<String, Optional<String>> schemasByName) {
    return new EntryFormats(all, schemasByName);
  }

  /** The same for journal files, which bring their schema. */
  public EntryFormats orUnread() {
    return orUnread(name -> Optional.empty());
  }

  public List<EntryFormat> all() {
    return all;
  }

  public Optional<EntryFormat> find(String ruleset, int version) {
    return all.stream()
        .filter(f -> f.ruleset().equals(ruleset) && f.version() == version)
        .findFirst();
  }

  /** The format that a stored game or entry names. */
  public EntryFormat get(String ruleset, int version) {
    return find(ruleset, version).orElseGet(() -> unread(ruleset, version));
  }

  /** The format that new games of a ruleset get. */
  public Optional<EntryFormat> newest(String ruleset) {
    return all.stream().filter(f -> f.ruleset().equals(ruleset)).reduce((older, newer) -> newer);
  }

  /** The format that a file's header or a registry describes. */
  public EntryFormat withSchema(String json) {
    Optional<EntryFormat> known = spelt(json);
    if (known.isPresent()) return known.get();
    Schema schema = RecordCodec.parse(json);
    return spelt(RecordCodec.canonical(schema)).orElseGet(() -> unread(schema, json));
  }

  private Optional<EntryFormat> spelt(String json) {
    return all.stream().filter(f -> f.schemaJson().equals(json)).findFirst();
  }

  private EntryFormat unread(String ruleset, int version) {
    Supplier<MissingPluginException> missing =
        () ->
            missing(
                ruleset,
                "entry format %s of %s is unknown".formatted(version, Text.quote(ruleset)));
    if (schemasByName == null) throw missing.get();
    return unread.computeIfAbsent(
        ruleset + "-" + version,
        name ->
            UnreadEntry.format(
                ruleset, version, schemasByName.apply(name).orElseThrow(missing), missing.get()));
  }

  /** A schema does not tell its format's number, which is then 0. */
  private EntryFormat unread(Schema schema, String json) {
    String unknown = "its schema is no known entry format";
    String ruleset =
        GameFormats.rulesetOf(schema)
            .orElseThrow(() -> new BadInputException(unknown + ": it is no journal"));
    MissingPluginException missing = missing(ruleset, unknown + " of " + ruleset);
    if (schemasByName == null) throw missing;
    return UnreadEntry.format(ruleset, 0, json, missing);
  }

  private MissingPluginException missing(String ruleset, String unknown) {
    return newest(ruleset).isEmpty()
        ? MissingPluginException.of(ruleset)
        : MissingPluginException.ofNewer(unknown);
  }
}
