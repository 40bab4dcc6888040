package dev.turnlog.schemas;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Sorts as people expect: game-2 before game-10, and capitals and accents with their letters. */
public final class NaturalOrder {
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

  private NaturalOrder() {}

  /** Each number gets its length in front, so that the longer is the greater. */
  public static String keyOf(String text) {
    return NUMBER
        .matcher(folded(text))
        .replaceAll(number -> String.valueOf(1000 + number.group(1).length()) + "$1");
  }

  /** Without letter case and accents, which a search ignores too. */
  public static String folded(String text) {
    return ACCENTS
        .matcher(Normalizer.normalize(text, Normalizer.Form.NFD))
        .replaceAll("")
        .toLowerCase(Locale.ROOT);
  }
}
