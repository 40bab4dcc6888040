package dev.turnlog.deploy.journal;

import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game's journal in a folder that many games share, where no restored backup can shorten it.
 *
 * @param leftBehind the journal in the game directory, if there is one, which moves to the folder
 */
public record FolderJournal(Path folder, String game, LocalJournal leftBehind)
    implements JournalHome.Outside {
  private static final String EXTENSION = ".avro";

  public FolderJournal {
    GameId.checked(game);
    folder = folder.toAbsolutePath().normalize();
  }

  public static List<String> gamesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) return List.of();
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(EXTENSION))
          .map(name -> name.substring(0, name.length() - EXTENSION.length()))
          .sorted()
          .toList();
    }
  }

  public Path file() {
    return folder.resolve(game + EXTENSION);
  }

  public DirectoryLock lock() throws IOException {
    Files.createDirectories(folder);
    return DirectoryLock.onJournal(file());
  }

  @Override
  public Optional<JournalSource> fetch() throws IOException {
    return longer().fetch();
  }

  @Override
  public boolean commit(String id, List<Step> steps) throws IOException {
    if (longer().equals(leftBehind))
      AtomicFile.write(file(), out -> Files.copy(leftBehind.file(), out));
    return new LocalJournal(file()).commit(id, steps);
  }

  /** Once the directory has its note, and can do without a journal of its own. */
  public void removeLeftBehind() throws IOException {
    if (Files.deleteIfExists(leftBehind.file()))
      Files.deleteIfExists(LocalJournal.checkpointOf(leftBehind.file()));
  }

  @Override
  public Optional<Path> wholeFile() {
    return leftBehind.exists() ? Optional.empty() : Optional.of(file());
  }

  @Override
  public String toString() {
    return "game " + game + " at " + folder;
  }

  private LocalJournal longer() throws IOException {
    LocalJournal kept = new LocalJournal(file());
    return kept.longerOf(leftBehind)
        .orElseThrow(
            () ->
                new BadInputException(
                    leftBehind
                        + " and "
                        + kept
                        + " have different histories; move away the one that does not count"));
  }
}
