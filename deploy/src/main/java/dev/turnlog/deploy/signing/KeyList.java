package dev.turnlog.deploy.signing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.SavedText;
import dev.turnlog.schemas.signed.VerifierKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The file keys.txt of a folder: the verifier keys that a site has been seen to have. */
public record KeyList(Path folder) {
  private static final String HEADING = "# Public verifier keys. The signing key is not here.\n";

  public Path file() {
    return folder.resolve("keys.txt");
  }

  /** None if there is no file. */
  public List<VerifierKey> read() throws IOException {
    if (!Files.exists(file())) return List.of();
    try {
      return VerifierKey.allIn(SavedText.read(file()).body());
    } catch (BadInputException e) {
      throw e.at(file());
    }
  }

  /** The earlier ones stay after these, so that a key that the site has lost is still known. */
  public void add(List<VerifierKey> present) throws IOException {
    String all =
        Stream.concat(present.stream(), read().stream())
            .distinct()
            .map(key -> key + "\n")
            .collect(joining());
    if (!all.isEmpty()) AtomicFile.write(file(), (HEADING + all).getBytes(UTF_8));
  }
}
