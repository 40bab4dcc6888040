package dev.turnlog.projections.pages;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.Finding;
import java.util.List;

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
                  : "Turn %s does not follow from the rules. In entry %s, %s is recorded as %s, but should be %s."
                      .formatted(
                          difference.turn(),
                          difference.entry(),
                          difference.field(),
                          difference.recorded(),
                          difference.recomputed());
        };
    return new AuditResult(
        found.source(), found.status() == Finding.Status.VERIFIED, words, found.notes());
  }
}
