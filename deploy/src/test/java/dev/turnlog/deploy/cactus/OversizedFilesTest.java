package dev.turnlog.deploy.cactus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.GameFolder;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that are within their size limit, yet once cost minutes or the whole heap. */
class OversizedFilesTest {
  private static final int MIB = 1 << 20;
  private static final byte[] FLOOD =
      Mail.scramble(List.of("(-r1000)" + "\rvote yes".repeat(7000)), SavedText.DOS);

  @TempDir Path root;
  private GameFolder game;

  @BeforeEach
  void layOutTheFirstTurn() throws IOException {
    game = new GameFolder(root, "game").nextTurn();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cactus.ini", "pconfig.src"})
  void aConfigurationOfEndlessAssignmentsIsRefused(String name) throws IOException {
    Files.writeString(game.file(name), "a\n".repeat(MIB / 2));
    game.host().failsWith(2, name, "limit of 10000 assignments");
  }

  @Test
  void anIndexThatListsOneMessageOverAndOverIsRefused() throws IOException {
    mailFlood(60_000);
    game.host().failsWith(2, Mail.INDEX, "limit of 16 MiB");
  }

  @Test
  void aFloodOfMailedCommandsIsCutOff() throws IOException {
    mailFlood(250);
    assertThat(game.host().succeeds().err()).contains("player 1 sent over 600 commands");
  }

  @Test
  void blankLinesInC2scoreAreKeptHoweverMany() throws IOException {
    String blank = "\n".repeat(MIB / 2);
    Files.writeString(game.file("c2score.txt"), blank);
    game.host().succeeds();
    assertThat(game.file("c2score.txt")).content().startsWith(blank + "% score\n");
  }

  private void mailFlood(int copies) throws IOException {
    Files.write(game.file(Mail.TEXT), FLOOD);
    Files.write(
        game.file(Mail.INDEX),
        Mail.encodeIndex(Collections.nCopies(copies, new Mail.Pointer(1, 0, FLOOD.length))));
  }
}
