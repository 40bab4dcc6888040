package dev.turnlog.schemas.files;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;

/** Replaces a file so that a reader, even after a crash, sees all of the old or all of the new. */
public final class AtomicFile {

  /** Produces a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Does nothing if the file already holds these bytes. */
  public static void write(Path file, byte[] content) throws IOException {
    boolean unchanged =
        Files.isRegularFile(file)
            && Files.size(file) == content.length
            && Arrays.equals(Files.readAllBytes(file), content);
    if (!unchanged) write(file, out -> out.write(content));
  }

  /**
   * Writers of one file must take turns: the draft's name is fixed, so that a rerun clears it up.
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path directory = requireNonNull(target.getParent());
    if (!Files.exists(directory)) throw new NoSuchFileException(directory.toString());
    Path draft = target.resolveSibling(target.getFileName() + ".turnlog-draft");
    try {
      Files.deleteIfExists(draft);
      try (FileChannel channel =
          FileChannel.open(
              draft,
              Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
              noWiderThan(target))) {
        keepPermissions(target, draft);
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Java reports a full disk without the file.
      throw e.getClass() == IOException.class
          ? new IOException(file + ": " + e.getMessage(), e)
          : e;
    } finally {
      Files.deleteIfExists(draft);
    }
    if (isPosix(target)) {
      try (FileChannel entries = FileChannel.open(directory)) {
        entries.force(true);
      }
    }
  }

  /** Whoever opens a draft can go on reading it after its permissions have been narrowed. */
  private static FileAttribute<?>[] noWiderThan(Path file) throws IOException {
    return isPosix(file) && Files.exists(file)
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(Files.getPosixFilePermissions(file))
        }
        : new FileAttribute<?>[0];
  }

  private static void keepPermissions(Path from, Path to) throws IOException {
    if (isPosix(from) && Files.exists(from)) {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    }
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
