package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.deploy.cactus.LastRun;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.ingest.vgap.HostTime;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What a backup says of the last turn that was run before it was taken.
 *
 * @param state empty if the add-on had not run yet
 * @param time when that turn was run
 * @param seed that of a journal which begins with the next turn
 */
record SavedState(
    Path backup,
    String gameName,
    Optional<Snapshot> state,
    LastRun run,
    Optional<Instant> time,
    long seed) {
  static SavedState read(Path backup, BackupReader reader) throws IOException {
    return reader.read(
        backup,
        files -> {
          requireGameFiles(backup, files);
          return new SavedState(
              backup,
              GameOrigin.gameName(files),
              GameDirectory.readState(files),
              new LastRun(files),
              HostTime.ofLastRun(files),
              GameOrigin.read(files).seed());
        });
  }

  boolean isOlderThan(SavedState other) {
    return time.isPresent() && other.time.isPresent() && time.get().isBefore(other.time.get());
  }

  static void requireGameFiles(Path backup, Folder files) {
    if (!files.has("pdata.hst"))
      throw new BadInputException(
          backup
              + ": it has no pdata.hst at its top level, so it is no backup of a game directory; if the files are in a folder inside it, unpack it");
  }
}
