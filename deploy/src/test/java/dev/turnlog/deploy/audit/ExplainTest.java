package dev.turnlog.deploy.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import dev.turnlog.processor.replay.WhatIf;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.schemas.StandingsPublished;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainTest {
  @TempDir Path root;
  private GameFolder game;

  @BeforeEach
  void playAGameWithARehostAndACorrection() throws IOException {
    game =
        new GameFolder(root, "g")
            .played(12)
            .nextTurn()
            .append("xterncmd.ext", "3: vote yes\n3: build 1\n3: cactus =SUM(A1)");
    game.host().succeeds();
    game.append("cactus.ini", "TurnScore = 2").host("--rehost").succeeds();
    Cli.run(
            "correct",
            game.path,
            "--player",
            3,
            "--points",
            12,
            "--reason",
            "=cmd|\"calc\", said the host")
        .succeeds();
  }

  @Test
  void theLinesThatCountAddUpToEachScore() throws IOException {
    for (int player = 1; player <= 11; player++) {
      Statement statement =
          new ObjectMapper()
              .readValue(
                  Cli.run("explain", game.path, "--player", player, "--json").succeeds().out(),
                  Statement.class);
      long sum =
          statement.lines().stream()
              .filter(line -> line.voidedBy() == null)
              .mapToLong(Statement.Line::points)
              .sum();
      assertThat(sum)
          .isEqualTo(statement.score())
          .isEqualTo(game.state().accounts().get(player - 1).score());
    }
  }

  @Test
  void itSaysWhyThingsDidNotCountAndWhatTheOperatorDid() {
    assertThat(Cli.run("explain", game.path, "--player", 3, "--turn", 13).succeeds().out())
        .contains(
            "build 1 (turn 13, xterncmd.ext); You must own the planet",
            "VoteTurn=65; vote yes (turn 13, xterncmd.ext)",
            "Not understood",
            "VOID since entry 15; TurnScore=1; cactus: build",
            "TurnScore=2; cactus: build",
            "turn 13 is scored again",
            "Correction");
  }

  @Test
  void inCsvWhatPeopleWroteStaysText() {
    assertThat(Cli.run("explain", game.path, "--player", 3, "--csv").succeeds().out())
        .startsWith("turn,entry,points,total,what,planet,")
        .contains(",Correction,,,,,\"'=cmd|\"\"calc\"\", said the host\",\r\n");
  }

  @Test
  void anUnknownPlayerOrTurnIsAnError() {
    Cli.run("explain", game.path, "--player", 12).failsWith(2, "player 12 has no score");
    Cli.run("explain", game.path, "--player", 3, "--turn", 99).failsWith(2, "there is no turn 99");
  }

  @Test
  void whatIfGivesWhatThoseSettingsWouldHaveGivenAndWritesNothing() throws IOException {
    GameFolder plain = new GameFolder(root, "plain").played(8);
    GameFolder really = new GameFolder(root, "really");
    for (int turn = 1; turn <= 8; turn++)
      really
          .nextTurn()
          .append("cactus.ini", "TurnScore = 5\nFinishScore = 20")
          .host("--quirks")
          .succeeds();
    Map<String, String> before = plain.content();

    WhatIf both =
        new ObjectMapper()
            .readValue(
                Cli.run(
                        "what-if",
                        plain.path,
                        "--quirks",
                        "--json",
                        "--set",
                        "TurnScore=5",
                        "FinishScore=20")
                    .succeeds()
                    .out(),
                WhatIf.class);
    assertThat(both.varied().standings())
        .isEqualTo(
            really
                .journal()
                .get(8)
                .entry()
                .first(StandingsPublished.class)
                .orElseThrow()
                .standings());
    assertThat(both.recorded().endedInTurn()).isNull();
    assertThat(both.varied().endedInTurn()).isBetween(1, 8);
    assertThat(plain.content()).isEqualTo(before);
  }

  @Test
  void whatIfFollowsRehostsAndSaysWhatItHoldsFixed() {
    assertThat(Cli.run("what-if", game.path, "--no-quirks").succeeds().out())
        .contains("moves are held fixed")
        .doesNotContainPattern("(?m)^ +\\d.* -?[1-9]\\d*$");
    Cli.run("what-if", game.path, "--set", "TurnScor=2").failsWith(2, "did you mean TurnScore?");
  }

  @Test
  void whatIfVoidsWhatARehostVoidedEvenIfItsOnlyChangeIsOverridden() throws IOException {
    GameFolder other = new GameFolder(root, "other").played(1);
    Cli.run("correct", other.path, "--player", 3, "--points", 12, "--reason", "x").succeeds();
    other.append("cactus.ini", "TurnScore = 2").host("--rehost").succeeds();

    WhatIf both =
        new ObjectMapper()
            .readValue(
                Cli.run("what-if", other.path, "--json", "--set", "TurnScore=2").succeeds().out(),
                WhatIf.class);

    assertThat(both.varied()).isEqualTo(both.recorded());
  }
}
