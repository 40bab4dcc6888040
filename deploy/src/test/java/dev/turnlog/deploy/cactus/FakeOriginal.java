package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands in for the original add-on. A twin of the game is scored with quirks and the settings that
 * the original would read, and only the files that the original writes come back.
 */
public final class FakeOriginal {
  private final GameFolder game;
  private final Path twin;
  private final Path result;
  private String ini = "KeepCactus = Yes\n";

  public FakeOriginal(GameFolder game, Path scratch) throws IOException {
    this.game = game;
    twin = Files.createTempDirectory(scratch, "twin");
    result = Files.createTempDirectory(scratch, "result");
  }

  /** What it makes of the game's cactus.ini. */
  public FakeOriginal reading(String cleanIni) {
    ini = cleanIni;
    return this;
  }

  /** Scores the directory's turn, as if it stood in auxhost2.ini. */
  public GameFolder score() throws IOException {
    program();
    for (String name : result.toFile().list())
      Files.copy(result.resolve(name), game.file(name), StandardCopyOption.REPLACE_EXISTING);
    return game;
  }

  public GameFolder played(int turns) throws IOException {
    for (int i = 0; i < turns; i++) {
      game.nextTurn();
      score();
    }
    return game;
  }

  /** A program that scores the turn which the directory is in now. */
  public Path program() throws IOException {
    for (String name : twin.toFile().list()) Files.delete(twin.resolve(name));
    for (String name : game.path.toFile().list())
      if (!name.startsWith("turnlog.")) Files.copy(game.file(name), twin.resolve(name));
    Files.writeString(twin.resolve("cactus.ini"), ini);
    Cli.run("host", "-i", "--quirks", twin).succeeds();
    for (String name : List.of("cactus.hst", "c2score.txt", "c2ref.txt"))
      Files.copy(twin.resolve(name), result.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    List<TurnResult> results = new ArrayList<>();
    try (JournalReader journal = JournalReader.open(twin.resolve(JournalFile.NAME))) {
      for (SealedEntry next = journal.next(); next != null; next = journal.next())
        TurnResult.in(next.entry()).ifPresent(results::add);
    }
    TurnResult last = results.get(results.size() - 1);
    Files.writeString(
        result.resolve("cactus.log"),
        "Agave Tequilana v0.42\n\tbest score: 0, votes: %s/%s -> game %s\n"
            .formatted(
                last.votes().yes(), last.votes().total(), last.ended() ? "FINISHED" : "proceeds"));
    return script("for last; do :; done; cp '" + result + "'/* \"$last\"");
  }

  /** One of the files that the program will write, for a test to change. */
  public Path willWrite(String name) {
    return result.resolve(name);
  }

  public Path script(String body) throws IOException {
    Path script =
        Files.writeString(
            Files.createTempFile(result.getParent(), "cactus", ".sh"), "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  /** Adds points in a cactus.hst, as a host with a hex editor does. */
  public static void addPoints(Path state, int player, int points) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(state)).order(ByteOrder.LITTLE_ENDIAN);
    int at = 1000 + 2 * (player - 1);
    Files.write(state, file.putShort(at, (short) (file.getShort(at) + points)).array());
  }
}
