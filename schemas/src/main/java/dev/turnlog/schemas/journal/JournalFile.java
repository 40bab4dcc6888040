package dev.turnlog.schemas.journal;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.avro.ContainerReader;
import dev.turnlog.schemas.avro.ContainerWriter;
import dev.turnlog.schemas.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes journal files. */
public final class JournalFile {
  /** A game directory's journal. */
  public static final String NAME = "turnlog.avro";

  /** That of any Avro container file, over HTTP. */
  public static final String MEDIA_TYPE = "application/avro";

  private static final int SHARED_BLOCK_BYTES = 32 << 10;

  private JournalFile() {}

  /** Writes a whole journal of at least one entry to a stream. */
  public static void write(EntryFormat format, Iterator<SealedEntry> entries, OutputStream out)
      throws IOException {
    writeBlocks(entries, ContainerWriter.start(out, format.schemaJson()));
  }

  /**
   * The entries of the next block; none at the end. Commands share one with what follows them,
   * being too small to compress alone.
   */
  public static List<byte[]> nextBlock(Iterator<SealedEntry> entries) {
    List<byte[]> block = new ArrayList<>();
    for (int bytes = 0; bytes < SHARED_BLOCK_BYTES && entries.hasNext(); ) {
      SealedEntry next = entries.next();
      block.add(next.bytes());
      bytes +=
          next.format().isUnread() || next.entry().input() instanceof Command
              ? next.bytes().length
              : SHARED_BLOCK_BYTES;
    }
    return block;
  }

  /**
   * Adds entries to a file, or starts it. A copy takes the file's place in one step, so that a torn
   * tail is always damage and never a crash to be forgiven.
   */
  public static void append(Path file, List<SealedEntry> entries) throws IOException {
    if (!entries.isEmpty()) append(file, entries.get(0).format(), entries.iterator());
  }

  /** The same for more entries than should be held in memory. */
  public static void append(Path file, EntryFormat format, Iterator<SealedEntry> entries)
      throws IOException {
    if (!Files.exists(file)) {
      AtomicFile.write(file, out -> write(format, entries, out));
      return;
    }
    AtomicFile.write(
        file,
        out -> {
          Files.copy(file, out);
          try (InputStream header = Files.newInputStream(file)) {
            writeBlocks(entries, new ContainerReader(header).continuation(out));
          }
        });
  }

  /** Writes a journal file's entries to a stream, under a header with the time of its last turn. */
  public static void copy(Path file, Optional<LastTurn> last, OutputStream out) throws IOException {
    try (JournalReader reader = JournalReader.open(file)) {
      SealedEntry entry = requireNonNull(reader.next());
      ContainerWriter writer =
          ContainerWriter.start(
              out,
              entry.format().schemaJson(),
              last.map(turn -> Map.of(LastTurn.HEADER_KEY, turn.text())).orElse(Map.of()));
      for (; entry != null; entry = reader.next()) writer.append(List.of(entry.bytes()));
    }
  }

  private static void writeBlocks(Iterator<SealedEntry> entries, ContainerWriter writer)
      throws IOException {
    while (entries.hasNext()) writer.append(nextBlock(entries));
  }
}
