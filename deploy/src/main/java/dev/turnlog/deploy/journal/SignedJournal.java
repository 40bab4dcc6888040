package dev.turnlog.deploy.journal;

import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A game directory's journal that lacks turns which a key has signed, as after a restored backup.
 * The game goes on from the key's copy, so that those turns are rehosted in the open.
 */
public record SignedJournal(LocalJournal own, LocalJournal copy) implements JournalHome {
  /** The directory's own journal, unless the copy is ahead of it. */
  public static JournalHome of(LocalJournal own, LocalJournal copy) throws IOException {
    LocalJournal longer =
        own.longerOf(copy)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s: this key has signed another history under the same id, which %s holds; if that is another game, sign this one with a key of its own; if it is this game, move %s away and run the turn again"
                            .formatted(own, copy, own.file().getFileName())));
    return longer.equals(own) ? own : new SignedJournal(own, copy);
  }

  @Override
  public Optional<JournalSource> fetch() {
    return copy.fetch();
  }

  @Override
  public boolean commit(String game, List<Step> steps) throws IOException {
    AtomicFile.write(own.file(), out -> Files.copy(copy.file(), out));
    return own.commit(game, steps);
  }

  @Override
  public Optional<Path> wholeFile() {
    return own.wholeFile();
  }

  @Override
  public String toString() {
    return "the journal that this key has signed (" + copy + ")";
  }
}
