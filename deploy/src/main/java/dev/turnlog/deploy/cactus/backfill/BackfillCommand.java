package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.deploy.cactus.CharsetOption;
import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.LastTurn;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Make the journal of a game that the original add-on has scored, from its backups.")
public final class BackfillCommand extends ConsoleCommand {
  @Parameters(
      index = "0",
      paramLabel = "FOLDER",
      description =
          "Holds c2host's pre-NNN.tgz and post-NNN.tgz, or a copy of the game directory for each turn.")
  private Path folder;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ROOTDIR",
      description = "Where the map and names are, if the backups have none (default: here).")
  private Path root = Path.of(".");

  @Option(names = "--game", required = true, paramLabel = "ID", description = "The game's id.")
  private String game;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description =
          "The journal to make. Only an earlier backfill of the same history is replaced.")
  private Path output;

  @Mixin private CharsetOption charset;

  @Override
  public Integer call() throws IOException {
    GameId.checked(game);
    LocalJournal.requirePlaceFor(output);
    Path scratch = Files.createTempDirectory("turnlog-backfill");
    Path unpacked = Files.createDirectory(scratch.resolve("files"));
    Path made = scratch.resolve(JournalFile.NAME);
    try {
      Backfill.Result result =
          make(new BackupReader(unpacked, new Folder(root, charset.get())), made);
      save(made, result);
      tell(result);
      return result.faults().isEmpty() ? ExitStatus.DONE : ExitStatus.DIFFERENCE;
    } finally {
      for (Path path : List.of(made, unpacked, scratch)) Files.deleteIfExists(path);
    }
  }

  private Backfill.Result make(BackupReader reader, Path journal) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(journal))) {
      return new Backfill(new Backups(folder, reader), reader, new GrowingJournal(game, out))
          .run()
          .orElseThrow(
              () ->
                  new BadInputException(
                      folder
                          + ": no backup holds a turn that the add-on has scored into "
                          + CactusHst.NAME));
    }
  }

  private void save(Path made, Backfill.Result result) throws IOException {
    try (DirectoryLock unused = DirectoryLock.onJournal(output)) {
      LocalJournal there = new LocalJournal(output);
      boolean occupied = there.exists() && Files.size(output) > 0;
      LocalJournal longer =
          !occupied
              ? new LocalJournal(made)
              : there
                  .longerOf(new LocalJournal(made))
                  .orElseThrow(
                      () ->
                          new BadInputException(
                              output
                                  + ": it holds something else than these backups' history; move it away, or name another file"));
      if (longer.equals(there))
        console.say(output + " holds these turns already, and stays as it is.");
      else
        AtomicFile.write(
            output,
            out ->
                JournalFile.copy(
                    made,
                    result.lastTurnTime().map(time -> new LastTurn(result.lastTurn(), time)),
                    out));
    }
  }

  private void tell(Backfill.Result result) {
    result.remarks().forEach(console::warn);
    result.faults().forEach(console::say);
    console.say(
        "%s has game %s from turn %s to %s: %s came out as recorded, with %s inferred."
            .formatted(
                output,
                game,
                result.firstTurn(),
                result.lastTurn(),
                Text.count(result.replayed(), "turn"),
                Text.count(result.inferred(), "command")));
  }
}
