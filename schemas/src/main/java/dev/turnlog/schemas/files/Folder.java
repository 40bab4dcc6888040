package dev.turnlog.schemas.files;

import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** A directory whose file names count in any letter case, as they did under DOS. */
public final class Folder {
  private static final int MAX_BINARY_MIB = 16;
  static final int MAX_TEXT_MIB = 1;

  private final Path path;
  private final Charset charset;
  private final Map<String, SortedSet<String>> spellings = new HashMap<>();

  /** One whose names are in the code page of DOS. */
  public Folder(Path path) throws IOException {
    this(path, SavedText.DOS);
  }

  /** Lists the directory once. A file made later is found only in the spelling it is asked for. */
  public Folder(Path path, Charset charset) throws IOException {
    if (!Files.isDirectory(path)) throw new BadInputException(path + ": no such directory");
    this.path = path;
    this.charset = charset;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        spellings
            .computeIfAbsent(name.toLowerCase(Locale.ROOT), lower -> new TreeSet<>())
            .add(name);
      }
    }
  }

  public Path path() {
    return path;
  }

  /** That of the names and messages in its binary files, which do not say which they are in. */
  public Charset charset() {
    return charset;
  }

  /** The file that exists under this lower-case name in any spelling, or else the place for it. */
  public Path file(String name) {
    SortedSet<String> found = spellings.get(name);
    if (found == null) return path.resolve(name);
    if (found.size() > 1) {
      throw new BadInputException(
          path
              + ": "
              + String.join(" and ", found)
              + " differ only in letter case; remove the stale one");
    }
    return path.resolve(found.first());
  }

  public boolean has(String name) {
    return Files.exists(file(name));
  }

  /** The content of a file, if there is one. */
  public Optional<byte[]> read(String name) throws IOException {
    return read(name, MAX_BINARY_MIB);
  }

  /** The content of a text file, if there is one. */
  public Optional<SavedText> readText(String name) throws IOException {
    return read(name, MAX_TEXT_MIB).map(SavedText::decode);
  }

  /** The content of a text file that players' clients have filled, if there is one. */
  public Optional<SavedText> readPlayersText(String name) throws IOException {
    return read(name, MAX_TEXT_MIB).map(bytes -> SavedText.decode(bytes, charset));
  }

  public void write(String name, byte[] content) throws IOException {
    AtomicFile.write(file(name), content);
  }

  private Optional<byte[]> read(String name, int maxMib) throws IOException {
    Path file = file(name);
    return Files.exists(file) ? Optional.of(readAtMost(file, maxMib)) : Optional.empty();
  }

  public static byte[] readAtMost(Path file, int maxMib) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file))
      throw new BadInputException(file + ": not a regular file");
    if (Files.size(file) > maxMib << 20) {
      throw new BadInputException(file + ": larger than the limit of " + maxMib + " MiB");
    }
    return Files.readAllBytes(file);
  }
}
