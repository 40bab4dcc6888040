package dev.turnlog.deploy.journal;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A journal file, whose lock the caller holds. */
public record LocalJournal(Path file) implements JournalHome {

  public static LocalJournal in(Folder game) {
    return new LocalJournal(game.file(JournalFile.NAME));
  }

  @Override
  public Optional<JournalSource> fetch() {
    return Files.exists(file) ? Optional.of(JournalSource.of(file)) : Optional.empty();
  }

  @Override
  public boolean commit(String game, List<Step> steps) throws IOException {
    if (!steps.isEmpty()) JournalFile.append(file, steps.stream().map(Step::entry).toList());
    return true;
  }

  @Override
  public Optional<Path> wholeFile() {
    return Optional.of(file);
  }

  public boolean exists() {
    return Files.exists(file);
  }

  /** The id in the first entry of a journal that exists. */
  public String game() throws IOException {
    try (JournalReader reader = JournalReader.open(file)) {
      SealedEntry first = reader.next();
      if (first == null) throw new BadInputException("it holds no entry");
      return first.entry().game();
    } catch (BadInputException e) {
      throw e.at(file);
    }
  }

  /** The one of two journals that holds all of the other, this one first; empty if neither does. */
  public Optional<LocalJournal> longerOf(LocalJournal other) throws IOException {
    if (!other.exists()) return Optional.of(this);
    if (!exists()) return Optional.of(other);
    if (holds(other)) return Optional.of(this);
    return other.holds(this) ? Optional.of(other) : Optional.empty();
  }

  /** Equal files are the usual case, and much quicker to compare than entries. */
  private boolean holds(LocalJournal start) throws IOException {
    return Files.mismatch(file, start.file) < 0
        || JournalSource.of(file).startsWith(JournalSource.of(start.file));
  }

  /** Throws unless a journal can be saved under that name. */
  public static void requirePlaceFor(Path file) {
    if (Files.isDirectory(file))
      throw new BadInputException(file + ": this is a directory; name a file");
    if (!Files.isDirectory(requireNonNull(file.toAbsolutePath().getParent())))
      throw new BadInputException(file + ": its directory does not exist");
  }

  public static Path checkpointOf(Path journal) {
    return companion(journal, "checkpoint");
  }

  /** A file that belongs to a journal: turnlog.lock for turnlog.avro, ID.lock for ID.avro. */
  static Path companion(Path journal, String extension) {
    String name = String.valueOf(journal.getFileName());
    String stem =
        name.equalsIgnoreCase(JournalFile.NAME) ? "turnlog" : name.replaceFirst("\\.avro$", "");
    return journal.resolveSibling(stem + "." + extension);
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
