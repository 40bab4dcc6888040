package dev.turnlog.schemas.journal;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.avro.ContainerReader;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a journal file's entries one by one. It checks their encoding; an audit checks the rest.
 */
public final class JournalReader implements Closeable {
  private final BufferedInputStream stream;
  private final EntryFormats formats;
  private @Nullable ContainerReader container;
  private @Nullable EntryFormat format;
  private @Nullable BadInputException headerDamage;

  /**
   * Takes over the stream. Throws {@link BadInputException} if it is no journal that this release
   * can read; a damaged header is left for {@link #next} to report, like all other damage.
   */
  public JournalReader(InputStream source, EntryFormats formats) throws IOException {
    this.stream = new BufferedInputStream(source, 1 << 16);
    this.formats = formats;
    try {
      readHeader();
    } catch (IOException | RuntimeException e) {
      stream.close();
      throw e;
    }
  }

  private void readHeader() throws IOException {
    if (!ContainerReader.isNextIn(stream))
      throw new BadInputException("not a journal: it is no Avro container file");
    try {
      container = new ContainerReader(stream);
      EntryFormat named = formats.withSchema(container.schemaJson());
      if (named.isUnread() && wasStartedForAKnownFormat(container))
        throw new BadInputException("its schema is not the one that it was started with");
      format = named;
    } catch (BadInputException e) {
      if (ContainerReader.isAboutOtherCodec(e)) throw e;
      ContainerReader whole = container;
      if (whole != null && !wasStartedForAKnownFormat(whole)) throw e;
      headerDamage =
          whole == null
              ? e
              : new BadInputException("the schema in the file's header is damaged", e);
    }
  }

  private boolean wasStartedForAKnownFormat(ContainerReader file) {
    return formats.all().stream().anyMatch(known -> file.wasStartedFor(known.schemaJson()));
  }

  /** For copying a journal and checking its chain, which needs no plug-in. */
  public static JournalReader openAny(InputStream source) throws IOException {
    return new JournalReader(source, EntryFormats.RELEASED.orUnread());
  }

  public static JournalReader open(Path file) throws IOException {
    return new JournalReader(Files.newInputStream(file), EntryFormats.RELEASED);
  }

  /** What the header says. Turns may have been added since. */
  public Optional<LastTurn> lastTurn() {
    return Optional.ofNullable(container)
        .flatMap(file -> LastTurn.parse(file.headerField(LastTurn.HEADER_KEY)));
  }

  /** The next entry, or null after the last. Throws {@link BadInputException} at damage. */
  public @Nullable SealedEntry next() throws IOException {
    if (container == null || format == null) throw requireNonNull(headerDamage);
    ContainerReader.Stored<Entry> stored = container.next(format.codec());
    return stored == null
        ? null
        : new SealedEntry(format, stored.value(), Codecs.toArray(stored.bytes()));
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
