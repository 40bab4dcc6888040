package dev.turnlog.ingest.vgap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What tells a game from all others at the start of one turn. A backup of that turn gives the same.
 *
 * @param c2hostName empty unless c2host has laid the directory out
 * @param fingerprint from the time of the previous host run, which c2host keeps unique, and the
 *     name that the game was created with
 * @param repeatable false if that time is unknown, and the turn's own files stand in for it
 */
public record GameOrigin(Optional<String> c2hostName, long fingerprint, boolean repeatable) {
  private static final Pattern NAME_LINE =
      Pattern.compile(
          "\\s*(?:export\\s+)?game_name\\s*=(.*)", Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

  public static boolean isUnderC2host(Folder game) {
    return Files.isRegularFile(c2hostIni(game));
  }

  public static GameOrigin read(Folder game) throws IOException {
    String firstName = gameName(game);
    Optional<String> time = HostTime.textIn(game, "lastturn.hst");
    String start =
        time.isPresent() ? time.get() : digest(game, "nextturn.hst") + digest(game, "pdata.hst");
    return new GameOrigin(
        isUnderC2host(game) ? Optional.of(presentName(game).orElse(firstName)) : Optional.empty(),
        HexFormat.fromHexDigitsToLong(Sha256.hex((start + firstName).getBytes(UTF_8)), 0, 16),
        time.isPresent());
  }

  /** As pconfig.src has it; empty if it has none. */
  public static String gameName(Folder game) throws IOException {
    return Normalizer.normalize(
        PhostAssignments.read(game, toldElsewhere -> {}).gameName(), Normalizer.Form.NFC);
  }

  /** Cactus has no chance, so a game's seed is free to hold what tells it from others. */
  public long seed() {
    return repeatable ? fingerprint : 0;
  }

  /** Still in the shell's quotes, if it has any. */
  private static Optional<String> presentName(Folder game) throws IOException {
    return SavedText.read(c2hostIni(game)).lines().stream()
        .map(NAME_LINE::matcher)
        .filter(Matcher::matches)
        .map(line -> line.group(1))
        .reduce((earlier, later) -> later);
  }

  private static String digest(Folder game, String file) throws IOException {
    return game.read(file).map(Sha256::hex).orElse("");
  }

  private static Path c2hostIni(Folder game) {
    return game.path().toAbsolutePath().normalize().resolveSibling("c2host.ini");
  }
}
