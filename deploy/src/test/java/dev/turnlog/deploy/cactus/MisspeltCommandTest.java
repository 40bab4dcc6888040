package dev.turnlog.deploy.cactus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.GameFolder;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The original add-on only logs a misspelt verb. */
class MisspeltCommandTest {
  @Test
  void thePlayerIsToldOfAMisspeltVerb(@TempDir Path root) throws IOException {
    GameFolder game = new GameFolder(root, "game").nextTurn();
    game.append("xterncmd.ext", "4: cactus biuld 9").host().succeeds();

    byte[] text = Files.readAllBytes(game.file(Mail.TEXT));
    assertThat(Mail.readIndex(new Folder(game.path)))
        .filteredOn(
            message ->
                String.join(" ", Mail.unscramble(text, message, SavedText.DOS)).contains("biuld"))
        .map(Mail.Pointer::receiver)
        .containsExactly(4);
  }
}
