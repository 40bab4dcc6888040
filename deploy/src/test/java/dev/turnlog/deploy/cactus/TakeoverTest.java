package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.cactus.Snapshot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game keeps its rules when it moves from the original add-on, and from one run to the next. */
class TakeoverTest {
  static final String AWKWARD =
      "KeepCactus = Yes\nTurnScore = 3   # three a turn\nNeedBase = Y\nFinishScore = 50000\n";

  @TempDir Path root;
  private GameFolder game;
  private FakeOriginal original;

  @BeforeEach
  void layOut() throws IOException {
    game = new GameFolder(root, "g");
    original = new FakeOriginal(game, root);
  }

  @Test
  void linesThatTheOriginalSkippedCountOnlyOnceTheyAreEdited() throws IOException {
    original.played(2).nextTurn().write("cactus.ini", AWKWARD);
    assertThat(Cli.run("host", "-dc", game.path).succeeds().out())
        .contains("TurnScore = 1\n", "NeedBase = No");
    original.program();

    Cli takeover = game.host().succeeds();

    assertThat(takeover.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("line 2", "TurnScore stays 1"),
            line -> assertThat(line).contains("line 3", "NeedBase stays No"),
            line -> assertThat(line).contains("line 4", "FinishScore stays 2000"));
    assertThat(game.file("cactus.hst")).hasSameBinaryContentAs(original.willWrite("cactus.hst"));
    assertThat(game.host().succeeds().out()).contains("already scored");

    game.nextTurn()
        .write("cactus.ini", AWKWARD.replace("three", "3") + "LostScore = -1 # new\n")
        .host()
        .succeeds();
    assertThat(CactusOption.changes(CactusOption.defaults(), game.settings()))
        .map(setting -> setting.name() + "=" + setting.value())
        .containsExactly("KeepCactus=Yes", "TurnScore=3", "LostScore=-1", "Quirks=Yes");

    assertThat(game.nextTurn().write("cactus.ini", AWKWARD).host().succeeds().err())
        .doesNotContain("line 2");
    assertThat(game.settings().turnScore()).as("a line that was edited back").isEqualTo(3);
  }

  @Test
  void aNewGameReadsTheFileAsItIsTyped() throws IOException {
    game.nextTurn().write("cactus.ini", AWKWARD).host().failsWith(2, "line 4", "50000");

    assertThat(game.write("cactus.ini", AWKWARD.replace("50000", "5000")).host().succeeds().err())
        .isEmpty();
    assertThat(game.settings().turnScore()).isEqualTo(3);
    assertThat(game.settings().quirks()).isFalse();
  }

  @Test
  void aResetToBeforeTheTakeoverKeepsTheOriginalsValuesToo() throws IOException {
    Object[] outside = {"--journals", root.resolve("journals"), "--auto-rehost"};
    Map<String, byte[]> before =
        original.played(2).nextTurn().write("cactus.ini", AWKWARD).backup();
    game.host(outside).succeeds();
    Snapshot once = game.state();
    game.nextTurn()
        .write("cactus.ini", "TurnScore = 3\n")
        .host("--no-quirks", outside[0], outside[1])
        .succeeds();

    assertThat(game.restore(before).host(outside).succeeds().out()).contains("rehosted");
    assertThat(game.state()).isEqualTo(once);
  }

  @Test
  void soDoesAResetToAShadowedFirstTurn() throws IOException {
    Object journals = root.resolve("journals");
    Map<String, byte[]> first = game.nextTurn().write("cactus.ini", AWKWARD).backup();
    game.host("--journals", journals, "--shadow", original.program()).succeeds();
    game.restore(first).host("--journals", journals, "--auto-rehost").succeeds();
    assertThat(game.state())
        .isEqualTo(CactusHst.decode(Files.readAllBytes(original.willWrite("cactus.hst"))));
  }

  @Test
  void quirksStayUntilTheyAreSwitchedOff() throws IOException {
    assertThat(game.played(1, "--quirks").played(2).settings().quirks()).isTrue();
    Files.delete(game.file("turnlog.checkpoint"));
    assertThat(game.played(1).settings().quirks()).isTrue();
    assertThat(game.played(1, "--no-quirks").played(1).settings().quirks()).isFalse();
    game.host("--quirks", "--no-quirks").failsWith(2, "choose either");
  }

  @Test
  void aGameFromTheOriginalStartsWithQuirksUnlessItsHostSaysNo() throws IOException {
    Map<String, byte[]> before = original.played(1).nextTurn().backup();
    assertThat(game.host().succeeds().out()).contains("taken over", "--no-quirks");
    assertThat(game.played(1).settings().quirks()).isTrue();

    game.restore(before).host("--no-quirks").succeeds();
    assertThat(game.played(1).settings().quirks()).isFalse();
  }

  @Test
  void aTurnThatIsAdoptedAsScoredStillMakesItTheOriginalsGame() throws IOException {
    original.played(2).write("cactus.ini", AWKWARD).host("--adopt").succeeds();

    game.nextTurn().write("cactus.ini", AWKWARD).host().succeeds();
    assertThat(game.settings().quirks()).isTrue();
    assertThat(game.settings().turnScore()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameThatHasLostItsJournalIsNotTakenForTheOriginals(boolean quirks) throws IOException {
    game.nextTurn()
        .write("cactus.ini", "TurnScore = 3 # three")
        .host(quirks ? "--quirks" : "--no-quirks")
        .succeeds();
    Files.delete(game.file("turnlog.avro"));

    assertThat(game.nextTurn().write("cactus.ini", "TurnScore = 3 # three").host().succeeds().out())
        .doesNotContain("taken over");
    assertThat(game.settings().turnScore()).isEqualTo(3);
    assertThat(game.settings().quirks()).isEqualTo(quirks);
  }

  @Test
  void namesAreReadAndWrittenInTheHostsCharacterSet() throws IOException {
    byte[] names = new byte[10_000];
    for (int i = 0; i < 500; i++)
      System.arraycopy("Ærø Köln".getBytes(ISO_8859_1), 0, names, 20 * i, 8);
    Files.write(game.nextTurn().file("planet.nm"), names);
    game.host("--charset", "utf-16").failsWith(2, "does not extend ASCII");
    game.host("--charset", "klingon").failsWith(2, "'klingon' is unknown");

    game.host("--charset", "latin1").succeeds();

    int builder = game.state().plantings().get(0).builder();
    assertThat(Cli.run("explain", game.path, "--player", builder).succeeds().out())
        .contains("Ærø Köln");
    byte[] mail = Files.readAllBytes(game.file(Mail.TEXT));
    assertThat(Mail.unscramble(mail, new Mail.Pointer(1, 0, mail.length), ISO_8859_1))
        .as("a message cannot hold the last 13 characters")
        .anyMatch(line -> line.contains("Ær Koln"));
  }

  @Test
  void theHostsOwnMarkOfTheTurnBeforeIsNoCauseForAWarning() throws IOException {
    Files.write(
        game.played(1).nextTurn().file("auxdata.hst"),
        ByteBuffer.allocate(22).put((byte) 4).put(20, (byte) 1).array());

    assertThat(game.host().succeeds().err()).isEmpty();
    assertThat(game.nextTurn().host().succeeds().err())
        .contains("auxdata.hst: it is of turn 1, not 3");
  }
}
