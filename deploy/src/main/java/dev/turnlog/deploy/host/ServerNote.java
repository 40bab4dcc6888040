package dev.turnlog.deploy.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.JournalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/**
 * A file that marks a directory whose journal is in a service, so that a forgotten --server forks
 * nothing.
 */
public final class ServerNote {
  private static final String NAME = "turnlog.server";

  private ServerNote() {}

  /** A journal here is the whole game only if it knows the state that the last run left. */
  public static void checkLocalRun(Folder game, Optional<Snapshot> onDisk, Chronicle local) {
    if (game.has(NAME) && onDisk.filter(local::knows).isEmpty()) {
      throw new BadInputException(
          game.file(NAME)
              + ": a service has this game's journal; pass --server and --game, or export the journal to here as "
              + JournalFile.NAME
              + " and delete this file");
    }
  }

  static void update(Folder game, JournalHome home) throws IOException {
    if (home instanceof RemoteJournal) {
      game.write(NAME, (home + "\n").getBytes(UTF_8));
    } else {
      Files.deleteIfExists(game.file(NAME));
    }
  }
}
