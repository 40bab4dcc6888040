package dev.turnlog.ingest.vgap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads cactus.ini as the original add-on does, which skips whatever it cannot parse. */
final class OriginalIni {
  /** Its buffer holds 254 characters, and takes the rest of a longer line for the next. */
  private static final Pattern PIECE = Pattern.compile("[^\\n]{0,253}\\n|[^\\n]{1,254}");

  private static final Pattern SECTION =
      Pattern.compile("\\s*%[ \\t\\r\\n]*([^ \\t\\r\\n]+).*", Pattern.DOTALL);
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "\\s*([a-z]+)\\s*=\\s*([+-]?\\d+|yes|true|no|false)\\s*", Pattern.CASE_INSENSITIVE);

  private OriginalIni() {}

  /** The assignments that it obeys, by the number of their line as an editor counts. */
  static SortedMap<Integer, Setting> assignments(byte[] file) {
    SortedMap<Integer, Setting> obeyed = new TreeMap<>();
    boolean wanted = true;
    int line = 1;
    for (Matcher pieces = PIECE.matcher(new String(file, ISO_8859_1)); pieces.find(); ) {
      String piece = pieces.group();
      String text = piece.indexOf(0) < 0 ? piece : piece.substring(0, piece.indexOf(0));
      Matcher section = SECTION.matcher(text);
      Matcher assignment = ASSIGNMENT.matcher(text);
      if (section.matches()) wanted = section.group(1).equalsIgnoreCase(Cactus.RULESET);
      if (wanted && assignment.matches()) {
        int number = line + lineEndsIn(text.substring(0, assignment.start(1)));
        valid(assignment.group(1), assignment.group(2))
            .ifPresent(setting -> obeyed.put(number, setting));
      }
      line += lineEndsIn(piece);
    }
    return obeyed;
  }

  private static Optional<Setting> valid(String name, String value) {
    try {
      return CactusOption.named(name)
          .filter(CactusOption.inFile()::contains)
          .map(option -> option.setTo(value));
    } catch (BadInputException outOfRange) {
      return Optional.empty();
    }
  }

  private static int lineEndsIn(String text) {
    return (int) (text + ".").lines().count() - 1;
  }
}
