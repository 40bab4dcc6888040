package dev.turnlog.ingest.vgap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these is a fault of the original add-on, or a rule of the host's. */
class TextFilesTest {
  @TempDir Path directory;
  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TurnScore=4",
        "\uFEFFTurnScore = 4\r\n",
        "  turnscore\t=\t+4  ",
        "TurnScore = 4 # was 1",
        "TurnScore = 4 ; was 1",
        "TurnScore = 9\nTurnScore = 4",
        "% Cactus\nTurnScore = 4\n% other\nTurnScore = oops",
        "TurnScore = 4\r\n\u001a",
        "TurnScore\u00a0=\u00a04"
      })
  void cactusIniIsReadAsPeopleWriteIt(String text) throws IOException {
    assertThat(ini(text).turnScore()).isEqualTo(4);
    assertThat(warnings).isEmpty();
  }

  @Test
  void aLongCommentIsNotSplitIntoAnAssignment() throws IOException {
    assertThat(ini("#" + " ".repeat(253) + "TurnScore = 4\nKeepCactus = Y\nCactusLimit = No"))
        .isEqualTo(
            CactusOption.apply(CactusOption.defaults(), List.of(new Setting("KeepCactus", "Yes"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "TurnScore = many|whole number",
        "TurnScore = 32768|whole number",
        "TurnScore =|whole number",
        "KeepCactus = 2|Yes or No",
        "TurnScore 4|is missing after"
      })
  void aBadValueForAKnownOptionNamesFileLineAndCause(String line, String cause) {
    assertThatThrownBy(() -> ini("# first\n" + line))
        .hasMessageContaining("cactus.ini, line 2")
        .hasMessageContaining(cause);
  }

  @Test
  void anUnknownOptionSuggestsTheNearestName() throws IOException {
    assertThat(ini("KeepCactsu = Yes")).isEqualTo(CactusOption.defaults());
    assertThat(warnings).singleElement().asString().contains("line 1", "did you mean KeepCactus?");
  }

  @Test
  void onlyTheLinesMeantForCactusLeaveTheCommandFile() throws IOException {
    Folder game =
        with(
            "xterncmd.ext",
            String.join(
                "\r\n",
                "1: build 1",
                "130 06-01-201222:40:50",
                "# 1: build 2",
                "  2:   cactus:build 9",
                "3: vote yes ",
                "4: CACTUS biuld 9",
                "5: other: build 5",
                "5: allies add 2",
                "5: builder 2",
                "6: cactus: build 7 # my capital",
                "12: build 1"));
    assertThat(CommandFile.read(game, warnings::add))
        .map(line -> line.player() + " " + line.text())
        .containsExactly(
            "1 build 1", "2 cactus:build 9", "3 vote yes", "4 CACTUS biuld 9", "6 cactus: build 7");
    assertThat(warnings).singleElement().asString().contains("line 11", "no player 12");
  }

  @Test
  void whatIsLeftOfAnOverlongCommandIsNoCommand() {
    assertThat(CommandFile.command(1, Channel.MESSAGE, "build " + "0".repeat(73) + "1234").text())
        .hasSize(80)
        .endsWith("...");
  }

  @Test
  void commandsComeOnlyFromMessagesToOneselfHoweverLongOrWhateverPrecedes() throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    List<Mail.Pointer> index = new ArrayList<>();
    BiConsumer<Integer, List<String>> post =
        (to, lines) -> {
          index.add(new Mail.Pointer(to, text.size(), Mail.scramble(lines, SavedText.DOS).length));
          text.writeBytes(Mail.scramble(lines, SavedText.DOS));
        };
    post.accept(0, List.of("(-r0000)", "build 1"));
    post.accept(3, List.of("(-r1000)", "build 2"));
    post.accept(
        10,
        List.of(
            "(-rA000)", "a secret", " build 3", "x".repeat(970), "DEFHW 123", "OBJECT: Planet 13"));
    Files.write(directory.resolve(Mail.TEXT), text.toByteArray());
    Files.write(directory.resolve(Mail.INDEX), Mail.encodeIndex(index));

    assertThat(SelfMessages.read(new Folder(directory)))
        .map(line -> line.player() + " " + line.text())
        .containsExactly("10 DEFHW 123", "10 OBJECT: Planet 13");
  }

  @Test
  void aBareCancelIsOursOnlyIfItFitsExactlyAndTheRulesKnowIt() throws IOException {
    List<CommandLine> lines =
        CommandFile.read(
            with("xterncmd.ext", "1: Cancel 12\n1: cancel alliance\n1: cactus: cancel x"),
            warnings::add);
    AuxHost2 close = new AuxHost2(1, CactusOption.defaults(), List.of(), List.of(), lines, null);

    assertThat(GameDirectory.forRules(close, 2).commands())
        .map(CommandLine::text)
        .containsExactly("Cancel 12", "cactus: cancel x");
    assertThat(GameDirectory.forRules(close, 1).commands())
        .map(CommandLine::text)
        .containsExactly("cactus: cancel x");
  }

  private CactusSettings ini(String text) throws IOException {
    return new CactusIni(with("cactus.ini", text)).settings(Set.of(), false, warnings::add);
  }

  private Folder with(String name, String text) throws IOException {
    Files.writeString(directory.resolve(name), text);
    return new Folder(directory);
  }
}
