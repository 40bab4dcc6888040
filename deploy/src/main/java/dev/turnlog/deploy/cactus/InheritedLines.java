package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;

/**
 * turnlog.inherited: the lines of cactus.ini that a game goes on reading as the original add-on
 * did. It lies beside cactus.ini, so a restored backup brings back both.
 */
final class InheritedLines {
  private static final String NAME = "turnlog.inherited";
  private static final String HEADER =
      "# These lines of cactus.ini are read as the original add-on read them, until they are edited there.";

  private InheritedLines() {}

  static Optional<Set<String>> read(Folder game) throws IOException {
    return game.readText(NAME)
        .map(
            text ->
                text.lines().stream()
                    .map(String::strip)
                    .filter(line -> !line.equals(HEADER))
                    .collect(toSet()));
  }

  /** A game that has inherited nothing has no such file. */
  static void write(Folder game, Set<String> lines) throws IOException {
    if (lines.isEmpty()) Files.deleteIfExists(game.file(NAME));
    else
      game.write(NAME, lines.stream().collect(joining("\n", HEADER + "\n", "\n")).getBytes(UTF_8));
  }
}
