package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Opens one backup at a time, be it an archive or a folder.
 *
 * @param scratch a private folder, since gen.hst holds the players' passwords
 * @param root holds the map and the names, if a backup has none
 */
record BackupReader(Path scratch, Folder root) {
  /** What reads a backup's files. They are gone afterwards. */
  interface Reading<T> {
    T of(Folder files) throws IOException;
  }

  <T> T read(Path backup, Reading<T> reading) throws IOException {
    if (Files.isDirectory(backup)) return reading.of(new Folder(backup, root.charset()));
    try {
      Archive.unpack(backup, scratch);
      return readUnpacked(backup, reading);
    } finally {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(scratch)) {
        for (Path file : files) Files.delete(file);
      }
    }
  }

  private <T> T readUnpacked(Path backup, Reading<T> reading) throws IOException {
    try {
      return reading.of(new Folder(scratch, root.charset()));
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replace(scratch.toString(), backup.toString()), e);
    }
  }
}
