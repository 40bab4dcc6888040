package dev.turnlog.schemas;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The names a game can have: safe as they are in keys, URLs, file names and logs. */
public final class GameId {
  /** The rule, for error messages. */
  public static final String RULE =
      "1 to 64 ASCII letters, digits, dots, dashes or underscores, starting with a letter or digit";

  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");

  private GameId() {}

  public static boolean isValid(String id) {
    return VALID.matcher(id).matches();
  }

  /** Throws {@link BadInputException} unless the id is valid. */
  public static String checked(String id) {
    if (!isValid(id)) throw new BadInputException(Text.quote(id) + ": a game's id must be " + RULE);
    return id;
  }

  /** The valid id that comes closest to a free-form name, such as a directory's. */
  public static String from(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    String id = plain.replaceAll("[^A-Za-z0-9._-]+", "-").replaceFirst("^[._-]+", "");
    return id.isEmpty() ? "game" : id.substring(0, Math.min(id.length(), Limits.ID_CHARS));
  }
}
