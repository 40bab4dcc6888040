package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnlog.deploy.terminal.PlainLine;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.files.SavedText;
import java.nio.charset.Charset;
import java.util.Arrays;
import picocli.CommandLine.Option;

/** The character set of a game's planet and race names. */
public final class CharsetOption {
  private static final String PROBE = "Az 09\r";

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "The character set of planet and race names, such as latin1 (default: cp437).")
  private String name = SavedText.DOS.name();

  void takeFrom(PlainLine line) {
    name = line.options().getOrDefault("--charset", name);
  }

  public Charset get() {
    Charset charset;
    try {
      charset = Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "--charset: "
              + Text.quote(name)
              + " is unknown; try cp437, cp850, cp866, latin1 or cp1252",
          e);
    }
    if (!charset.canEncode() || !Arrays.equals(PROBE.getBytes(charset), PROBE.getBytes(US_ASCII)))
      throw new BadInputException(
          "--charset: " + name + " does not extend ASCII, so no host writes names in it");
    return charset;
  }
}
