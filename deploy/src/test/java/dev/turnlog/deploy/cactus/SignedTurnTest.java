package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** turnlog host --key, for a player who gets nothing but result files. */
class SignedTurnTest {
  @TempDir Path root;

  @Test
  void aPastedMessageConvictsAHostWhoRunsTheTurnAgainFromABackup() throws IOException {
    Path key = root.resolve("signing.key");
    GameFolder game = new GameFolder(root, "g").nextTurn();
    game.host("--key", key, "--dry-run").succeeds();
    assertThat(key).doesNotExist();
    assertThat(game.host("--key", key).succeeds().out())
        .contains("Give the players its verifier key: turnlog+");
    Map<String, byte[]> before = game.nextTurn().backup();
    game.host("--key", key).succeeds();
    Map<String, String> files = game.content();
    game.host("--key", key).succeeds();
    assertThat(game.content()).as("after a second run").isEqualTo(files);

    String pasted = messagesTo(3, game);
    String verifier = Cli.run("key", "show", key).succeeds().out().strip();
    assertThat(audit(game, verifier, pasted).succeeds().out())
        .contains("bears out the note of turn 2");

    game.restore(before).append("xterncmd.ext", "3: vote yes").host("--key", key).succeeds();
    audit(game, verifier, pasted).failsWith(1, "rewrote turn 2");
  }

  @Test
  void theLongestIdAndKeyNameStillFitTheMessages() throws IOException {
    Path key = root.resolve("signing.key");
    String verifier =
        Cli.run("key", "create", key, "--name", "k".repeat(64)).succeeds().out().strip();
    GameFolder game = new GameFolder(root, "g").played(1, "--key", key, "--game", "g".repeat(64));
    game.append("cactus.ini", "TurnScore = 2").host("--key", key, "--rehost").succeeds();

    assertThat(audit(game, verifier, messagesTo(11, game)).succeeds().out())
        .contains("entry 3 bears out")
        .doesNotContain("entry 2 bears");
  }

  @Test
  void aDamagedKeyStopsTheRunBeforeAnythingIsWritten() throws IOException {
    GameFolder game = new GameFolder(root, "g").played(1).nextTurn();
    Map<String, String> before = game.content();

    game.host("--key", Files.writeString(root.resolve("bad.key"), "nonsense"))
        .failsWith(2, "bad.key: it holds no signing key");
    assertThat(game.content()).isEqualTo(before);
  }

  private static String messagesTo(int player, GameFolder game) throws IOException {
    List<List<String>> messages = game.messagesTo(player);
    assertThat(messages)
        .allMatch(
            lines ->
                lines.size() <= 20 && lines.stream().allMatch(line -> line.matches("[ -~]{0,40}")));
    return messages.stream().flatMap(List::stream).collect(joining("\r\n"));
  }

  private static Cli audit(GameFolder game, String verifier, String pasted) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(pasted.getBytes(UTF_8)));
    try {
      return Cli.run("audit", game.path, "--key", verifier, "--note", "-");
    } finally {
      System.setIn(keyboard);
    }
  }
}
