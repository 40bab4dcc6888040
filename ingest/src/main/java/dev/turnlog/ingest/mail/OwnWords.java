package dev.turnlog.ingest.mail;

import dev.turnlog.schemas.mail.QuoteMarks;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells what a player has typed in a reply from what their mail program has added. */
final class OwnWords {
  /** "On Monday, X wrote:" in any language. */
  private static final Pattern ATTRIBUTION = Pattern.compile(".*:|.*@.*");

  /** What Outlook and its like put above a mail that they quote without {@code >}. */
  private static final Pattern QUOTED_HEAD =
      Pattern.compile("-{4,} ?\\w[^-]*-{4,}|_{20,}|From: .*|\\w+ ?: .*@.*");

  /** A longer line is prose, and would take the patterns long to match. */
  private static final int LINE_CHARS = 1000;

  private enum Part {
    OWN,
    QUOTED,
    SIGNATURE
  }

  private OwnWords() {}

  static List<String> in(String text) {
    List<String> own = new ArrayList<>();
    Part part = Part.OWN;
    for (String raw : text.lines().toList()) {
      if (raw.length() > LINE_CHARS) continue;
      String line = raw.replaceAll("\\p{Cf}", "").replaceAll("\\h+", " ").strip();
      if (line.startsWith(">") || line.equals(QuoteMarks.END)) {
        // A signature ends where a quotation starts, and the player may write on below that.
        if (part == Part.SIGNATURE || line.equals(QuoteMarks.END)) part = Part.OWN;
      } else if (line.equals(QuoteMarks.START) || QUOTED_HEAD.matcher(line).matches()) {
        part = Part.QUOTED;
      } else if (part == Part.OWN && line.equals("--")) {
        part = Part.SIGNATURE;
      } else if (part == Part.OWN && !line.isEmpty() && !ATTRIBUTION.matcher(line).matches()) {
        own.add(line);
      }
    }
    return own;
  }
}
