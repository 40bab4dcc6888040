package dev.turnlog.deploy.raiders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.raiders.Raiders;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaidersTerminalTest {
  private final LocalGame game = newGame();

  @Test
  void viewsAreAnsweredAndNeverJournaled() {
    assertThat(answer(game, "SM")).hasSize(33);
    assertThat(answer(game, "map 10 28"))
        .hasSize(18)
        .contains("28 . . . . . . . . s0. . . . . . . .");
    assertThat(answer(game, "map 10 28 1 0.5")).hasSize(4).contains("28.00 . s0.");
    assertThat(answer(game, "ls")).hasSize(10);
    assertThat(answer(game, "ls new ceylon s0"))
        .extracting(line -> line.substring(0, 2))
        .containsExactly("c2", "s0");
    assertThat(answer(game, "sh s0")).hasSize(6);
    assertThat(answer(game, "debug"))
        .hasSize(11)
        .startsWith("hour=0, waves=1, score=0, outcome=UNDECIDED");
    assertThat(answer(game, "?")).isNotEmpty().isEqualTo(answer(game, "help"));
    assertThat(answer(game, " ")).isEmpty();

    assertThat(game.entries()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "map 5 | write map X Y [RADIUS] [SCALE]",
        "map 5 x | Y is a number from 0.0 to 64.0, not 'x'",
        "map 5 5 33 | RADIUS is a whole number from 1 to 32, not '33'",
        "map 5 5 8 0 | SCALE is a number from 0.01 to 8.0, not '0'",
        "ls s0 e9 | there is no vessel 'e9'",
        "mv s0 5 | write mv SHIP... X Y",
        "r | give orders to s0 s1 s2 s3 first; 'wt' holds them"
      })
  void aMistakeGetsOneLine(String line, String cause) {
    assertThat(answer(game, line)).containsExactly("Refused: " + cause + ".");
  }

  @Test
  void aRunMovesThePromptsHourAndQuitEndsTheReading() {
    assertThat(transcript(game, "wt", "r 3", "quit", "r"))
        .filteredOn(line -> line.endsWith("h> "))
        .containsExactly("0h> ", "0h> ", "3h> ");
  }

  @Test
  void aGameSavedAmidOrdersGoesOnAsIfItHadNeverStopped(@TempDir Path folder) throws IOException {
    transcript(game, "wt; r 2", "at s0 s1 e0", "mv s9 1 1");
    game.save(folder.resolve("game.avro"));
    LocalGame resumed = LocalGame.resume(folder.resolve("game.avro"));

    assertThat(answer(resumed, "ls s1")).singleElement().asString().contains("ATTACKING e0");
    assertThat(transcript(resumed, "vs s2 c0", "r")).isEqualTo(transcript(game, "vs s2 c0", "r"));
    assertThat(resumed.shown()).isEqualTo(game.shown());
  }

  @Test
  void aFinishedGameCanBeInspectedButNotPlayed() {
    game.playOut(shown -> List.of());

    assertThat(transcript(game)).contains("DEFEAT: every colony is destroyed.");
    assertThat(answer(game, "sh s0")).hasSize(6);
    assertThat(answer(game, "r"))
        .containsExactly("Refused: the game is over; look around, or quit.");
  }

  @Test
  void aPauseThatHasHadAllItsCommandsCanStillBeRun() {
    for (int sent = 0; sent < Limits.COMMANDS_PER_TURN; sent++) game.send(1, "wt s0");

    assertThat(answer(game, "wt"))
        .containsExactly("Refused: a player may send 600 commands a turn.");
    assertThat(transcript(game, "r")).endsWith("24h> ");
  }

  private static LocalGame newGame() {
    return LocalGame.create("game", Raiders.RULESET, List.of(), 1);
  }

  /** What is printed between the first prompt and the second. */
  private static List<String> answer(LocalGame game, String line) {
    return transcript(game, line).stream()
        .dropWhile(said -> !said.endsWith("h> "))
        .skip(1)
        .takeWhile(said -> !said.endsWith("h> "))
        .toList();
  }

  private static List<String> transcript(LocalGame game, String... typed) {
    StringWriter screen = new StringWriter();
    Console console =
        new Console(new PrintWriter(screen), new PrintWriter(screen), Map.of(), false);
    Queue<String> lines = new ArrayDeque<>(List.of(typed));
    new RaidersGame()
        .play(
            game,
            prompt -> {
              console.say(prompt);
              return Optional.ofNullable(lines.poll());
            },
            console);
    return screen.toString().lines().toList();
  }
}
