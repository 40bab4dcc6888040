package dev.turnlog.deploy.cactus.backfill;

import static java.util.Objects.requireNonNull;

import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.OriginalCommands;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.InferredCommands;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One turn as the backups have it: the input, read as the program that scored it did, and the
 * result.
 *
 * @param close without the commands that came as messages, unless the backup still has those
 * @param remarks on cactus.ini
 */
record SavedTurn(AuxHost2 close, SavedState end, TurnResult result, List<String> remarks) {
  static SavedTurn read(int turn, Path input, SavedState end, BackupReader reader)
      throws IOException {
    List<String> remarks = new ArrayList<>();
    AuxHost2 close =
        reader.read(
            input,
            folder -> {
              TurnFiles files =
                  new GameDirectory(folder, reader.root(), toldAtTheTime -> {}).readTurn();
              if (files.turn() != turn)
                throw new BadInputException(
                    input
                        + ": it should hold turn "
                        + turn
                        + ", but its nextturn.hst is of turn "
                        + files.turn());
              Optional<CactusSettings> turnlogs = end.run().turnlogsSettings();
              if (turnlogs.isPresent()) return files.close(turnlogs.get(), toldAtTheTime -> {});
              CactusSettings settings =
                  files
                      .ini()
                      .settings(
                          files.ini().disputedLines(),
                          true,
                          remark ->
                              remarks.add(
                                  remark.replace(folder.path().toString(), input.toString())));
              return files
                  .withCommands(OriginalCommands.among(files.commands(), folder))
                  .close(settings, toldAtTheTime -> {});
            });
    return new SavedTurn(
        close, end, end.run().resultWith(end.state().orElseThrow(), close.settings()), remarks);
  }

  int number() {
    return close.turn();
  }

  List<Star> stars() {
    return requireNonNull(close.galaxy()).stars();
  }

  /** The close with the commands that lead from a state to the recorded one. */
  AuxHost2 closeFrom(Snapshot before) {
    List<CommandLine> commands =
        Stream.concat(
                close.commands().stream(),
                InferredCommands.between(before, close, result.state()).stream())
            .toList();
    return new AuxHost2(
        close.turn(),
        close.settings(),
        close.activePlayers(),
        close.colonies(),
        commands,
        close.galaxy());
  }
}
