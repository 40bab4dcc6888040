package dev.turnlog.ingest.vgap;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the original add-on makes of each line here was found by running it with -dc. */
class InheritedIniTest {
  @TempDir Path directory;
  private final List<String> warnings = new ArrayList<>();

  static Stream<Arguments> files() {
    return Stream.of(
        Arguments.of("TurnScore = 3   # three a turn", 1),
        Arguments.of("TurnScore = 3 ; three", 1),
        Arguments.of("TurnScore = N", 1),
        Arguments.of("TurnScore = 50000", 1),
        Arguments.of("TurnScore = 3 points", 1),
        Arguments.of("TurnScore =", 1),
        Arguments.of("TurnScore 3", 1),
        Arguments.of("TurnScore\u00a0= 3", 1),
        Arguments.of("\uFEFFTurnScore = 3\n", 1),
        Arguments.of("TurnScore = 3\u001a", 1),
        Arguments.of("# old Mac\rTurnScore = 3\r", 1),
        Arguments.of("% cactus;ours\nTurnScore = 3", 1),
        Arguments.of("TurnScore = 2\nTurnScore = 3 # later", 2),
        Arguments.of("% cactus settings\nTurnScore = 3", 3),
        Arguments.of("%\nTurnScore = 3", 3),
        Arguments.of("\uFEFF% other\nTurnScore = 3", 3),
        Arguments.of("#" + " ".repeat(253) + "TurnScore = 3", 3));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aLineThatTheOriginalReadsOtherwiseKeepsItsMeaningAndIsNamed(String text, int turnScore)
      throws IOException {
    CactusIni ini = ini(text);

    assertThat(ini.settings(ini.disputedLines(), true, warnings::add).turnScore())
        .isEqualTo(turnScore);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("cactus.ini, line " + text.lines().count(), "TurnScore stays " + turnScore);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TurnScore=3\r\n",
        " \tturnscore = +003 \r\n\u001a",
        "% CACTUS # ours\nTurnScore = 3",
        "TurnScore = 3\n% other\nTurnScore = x",
        "KeepCactus = TRUE\nColour = red # unknown"
      })
  void linesThatBothReadAlikeAreNotDisputed(String text) throws IOException {
    assertThat(ini(text).disputedLines()).isEmpty();
  }

  @Test
  void theOriginalReadsNothingOfAFileInUtf16() throws IOException {
    Files.writeString(
        directory.resolve("cactus.ini"), "\uFEFFTurnScore = 3\r\nKeepCactus = Yes\r\n", UTF_16LE);

    assertThat(new CactusIni(new Folder(directory)).disputedLines())
        .containsExactly("TurnScore = 3", "KeepCactus = Yes");
  }

  @Test
  void onlyAnEditOfTheLineItselfMakesItCount() throws IOException {
    Set<String> inherited = ini("TurnScore = 3 # x\nLostScore = -1 # y\n").disputedLines();

    CactusSettings settings =
        ini("# new\r\n  TurnScore = 3 # x \r\nLostScore = -2 # y\r\n")
            .settings(inherited, true, warnings::add);

    assertThat(settings.turnScore()).isEqualTo(1);
    assertThat(settings.lostScore()).isEqualTo(-2);
  }

  @Test
  void theOriginalObeysFewerCommands() throws IOException {
    Files.writeString(
        directory.resolve("xterncmd.ext"),
        "0\n1: build 1\n1: cactus: DEFHW 2 \n1: build 3\r\n1: cactus:build 4\n  1: build 5\n1: build 6 # mine\n1: cancel 1\n2: vote yes \n3: vote yes\n3: build x\n");
    Folder game = new Folder(directory);

    assertThat(OriginalCommands.among(CommandFile.read(game, warnings::add), game))
        .map(line -> line.player() + " " + line.text())
        .containsExactly("1 build 1", "1 cactus: DEFHW 2", "3 vote yes", "3 build x");
  }

  private CactusIni ini(String text) throws IOException {
    Files.writeString(directory.resolve("cactus.ini"), text);
    return new CactusIni(new Folder(directory));
  }
}
