package dev.turnlog.deploy.cactus.backfill;

import static java.util.Objects.requireNonNull;

import dev.turnlog.ingest.vgap.CactusIni;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.OriginalCommands;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.InferredCommands;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One turn as the backups have it: the input, read as the program that scored it did, and the
 * result.
 *
 * @param close without the commands that came as messages, unless the backup still has those
 * @param remarks on cactus.ini
 */
record SavedTurn(AuxHost2 close, SavedState end, TurnResult result, List<String> remarks) {
  static SavedTurn read(int turn, Path input, Path withIni, SavedState end, BackupReader reader)
      throws IOException {
    List<String> remarks = new ArrayList<>();
    Optional<CactusIni> earlierIni =
        withIni.equals(input)
            ? Optional.empty()
            : reader.read(
                withIni,
                folder ->
                    folder.has(CactusIni.NAME)
                        ? Optional.of(new CactusIni(folder))
                        : Optional.empty());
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
              CactusIni ini = earlierIni.orElse(files.ini());
              CactusSettings settings =
                  ini.settings(
                      ini.disputedLines(),
                      true,
                      remark ->
                          remarks.add(
                              remark.replace(folder.path().toString(), withIni.toString())
                                  + " after the takeover"));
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
  AuxHost2 closeWithInferred(Snapshot before) {
    return InferredCommands.addedTo(close, before, result.state());
  }
}
