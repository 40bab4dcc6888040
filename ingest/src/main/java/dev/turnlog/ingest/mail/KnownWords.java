package dev.turnlog.ingest.mail;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Each run of five words in some texts. So many in a row are no coincidence. */
final class KnownWords {
  static final int RUN = 5;

  private final Set<String> runs = new HashSet<>();

  KnownWords(List<String> texts) {
    for (String words : texts)
      for (int at = 0; at + RUN <= words.length(); at++) runs.add(words.substring(at, at + RUN));
  }

  boolean hasStartOf(String words) {
    return runs.contains(words.substring(0, Math.min(RUN, words.length())));
  }

  boolean hasEndOf(String words) {
    return runs.contains(last(RUN, words));
  }

  /** Whether a text goes on from the end of {@code before} with the start of {@code after}. */
  boolean joins(String before, String after) {
    return hasStartOf(last(RUN - Math.min(2, after.length()), before) + after);
  }

  static String last(int count, String words) {
    return words.substring(Math.max(0, words.length() - count));
  }
}
