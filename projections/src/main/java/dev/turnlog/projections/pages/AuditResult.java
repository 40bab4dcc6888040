package dev.turnlog.projections.pages;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.Finding;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/**
 * What the audit of a game has found, in words.
 *
 * @param notes what verified but deserves a look
 */
record AuditResult(String game, boolean passed, String words, List<String> notes) {
  static AuditResult of(Finding found) {
    Finding.Difference difference = found.difference();
    String words =
        switch (found.status()) {
          case VERIFIED -> Text.count(found.entries(), "entry", "entries") + " verified";
          case UNREADABLE -> "The journal cannot be read: " + found.message();
          case DIFFERENT ->
              difference == null
                  ? "The journal does not verify: " + found.message()
                  : "The record of turn %s is not what the rules make of it. In entry %s, %s is %s, but should be %s."
                      .formatted(
                          difference.turn(),
                          difference.entry(),
                          inWords(difference.field()),
                          difference.recorded(),
                          difference.recomputed());
        };
    return new AuditResult(
        found.source(), found.status() == Finding.Status.VERIFIED, words, found.notes());
  }

  /** {@code events[3]:ScoreChanged.amount} is the amount of "score changed". */
  private static String inWords(String field) {
    if (field.startsWith("the ")) return field;
    Deque<String> parts = new ArrayDeque<>();
    for (String part :
        field.replaceFirst("^events\\[\\d+]:", "").replaceAll("\\[\\d+]", "").split("\\.", -1)) {
      String words = part.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
      parts.addFirst(Character.isUpperCase(part.charAt(0)) ? '"' + words + '"' : "the " + words);
    }
    return String.join(" of ", parts);
  }
}
