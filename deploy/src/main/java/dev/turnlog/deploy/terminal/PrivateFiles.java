package dev.turnlog.deploy.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/** Makes files and folders that only their owner can read, where the file system knows owners. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** One that exists is left as it is. */
  public static Path folder(Path folder) throws IOException {
    if (!Files.exists(folder)) restrict(Files.createDirectories(folder), "rwx------");
    return folder;
  }

  /** Likewise; a new one is empty. */
  public static Path file(Path file) throws IOException {
    if (!Files.exists(file)) restrict(Files.createFile(file), "rw-------");
    return file;
  }

  private static void restrict(Path file, String permissions) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (view != null) view.setPermissions(PosixFilePermissions.fromString(permissions));
  }
}
