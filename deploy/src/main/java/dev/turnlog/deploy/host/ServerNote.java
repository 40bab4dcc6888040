package dev.turnlog.deploy.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.JournalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that marks a directory whose journal is in a service, so that a forgotten --server or a
 * mistyped --game does not fork the game unnoticed.
 */
public final class ServerNote {
  private static final String NAME = "turnlog.server";

  private ServerNote() {}

  public static void write(Folder game, RemoteJournal home) throws IOException {
    game.write(NAME, (home + "\n").getBytes(UTF_8));
  }

  /**
   * A journal here can be the whole game only if it knows the state that the last run left. Even
   * then the service may have taken commands, but that is also how a game moves out.
   */
  public static void checkLocalRun(
      Folder game, Optional<Snapshot> onDisk, Chronicle local, Console console) throws IOException {
    if (!game.has(NAME)) return;
    if (onDisk.filter(local::knows).isEmpty()) {
      throw new BadInputException(
          game.file(NAME)
              + ": a service has this game's journal; pass --server and --game, or export the journal to here as "
              + JournalFile.NAME
              + " and delete this file");
    }
    console.warn(
        "this run leaves out "
            + read(game)
            + ", and whatever only that holds; if --server was forgotten, run 'turnlog import' now");
  }

  /** For a reader of journals, which takes files and game directories alike. */
  public static void warnIfAt(Path path, Console console) throws IOException {
    if (!Files.isDirectory(path) || !Files.isReadable(path)) return;
    Folder game = new Folder(path);
    if (game.has(NAME))
      console.warn(
          path + " is played as " + read(game) + "; 'turnlog export' gives its whole journal");
  }

  /** Before a state is taken, unasked, into a service's game. */
  static void checkSameGame(Folder game, String id) throws IOException {
    if (game.has(NAME) && !read(game).startsWith("game " + id + " at ")) {
      throw new BadInputException(
          game.file(NAME)
              + ": this directory is played as "
              + read(game)
              + ", not as "
              + id
              + "; mend --game, or delete this file if the change is meant");
    }
  }

  static void update(Folder game, JournalHome home) throws IOException {
    if (home instanceof RemoteJournal remote) {
      write(game, remote);
    } else {
      Files.deleteIfExists(game.file(NAME));
    }
  }

  private static String read(Folder game) throws IOException {
    return Text.cut(game.readText(NAME).map(note -> note.body().strip()).orElse(""), 300);
  }
}
