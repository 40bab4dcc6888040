package dev.turnlog.schemas;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes other people's text fit to quote. */
public final class Text {
  /**
   * Rules read commands through this, so it must not change. The format characters are those of
   * Java 17, spelt out because later versions count more as such.
   */
  private static final Pattern CONTROL =
      Pattern.compile(
          "[\\p{Cc}\\u2028\\u2029\\u00AD\\u0600-\\u0605\\u061C\\u06DD\\u070F\\u08E2\\u180E\\u200B-\\u200F"
              + "\\u202A-\\u202E\\u2060-\\u2064\\u2066-\\u206F\\uFEFF\\uFFF9-\\uFFFB\\x{110BD}\\x{110CD}"
              + "\\x{13430}-\\x{13438}\\x{1BCA0}-\\x{1BCA3}\\x{1D173}-\\x{1D17A}\\x{E0001}\\x{E0020}-\\x{E007F}]");

  private Text() {}

  /** At most that many UTF-16 units, never half a character. */
  public static String cut(String text, int length) {
    if (text.length() <= length) return text;
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }

  /** On one line, with nothing that a terminal or a mail reader would act on. */
  public static String printable(String text) {
    for (int i = 0; i < text.length(); i++)
      if (text.charAt(i) < ' ' || text.charAt(i) > '~')
        return CONTROL.matcher(text).replaceAll(" ");
    return text;
  }

  /** The same on every machine. For any other locale, Java would load its digits at each call. */
  public static String format(String pattern, Object... values) {
    return String.format(Locale.US, pattern, values);
  }

  /** Printable, short and in quotes, for an error message. */
  public static String quote(String text) {
    return "'" + printable(cut(text, 80)) + (text.length() > 80 ? "...'" : "'");
  }

  /** Such as "1 mine" or "2 mines". */
  public static String count(long number, String noun) {
    return count(number, noun, noun + "s");
  }

  /** For a noun with a plural of its own. */
  public static String count(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }
}
