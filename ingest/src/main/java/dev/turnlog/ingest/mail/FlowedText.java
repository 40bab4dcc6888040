package dev.turnlog.ingest.mail;

/** Joins the lines that a mail program has broken under RFC 3676. */
final class FlowedText {
  private static final String SIGNATURE = "-- ";

  private FlowedText() {}

  /** {@code deleteSpace} is the header's DelSp: the space that marks a break is not the text's. */
  static String joined(String text, boolean deleteSpace) {
    StringBuilder whole = new StringBuilder();
    int openDepth = -1; // the quotation depth of a line that goes on
    for (String raw : text.lines().toList()) {
      int depth = (int) raw.chars().takeWhile(c -> c == '>').count();
      String line = raw.substring(raw.startsWith(" ", depth) ? depth + 1 : depth);
      if (depth != openDepth || line.equals(SIGNATURE))
        whole.append('\n').append(depth == 0 ? "" : "> ");
      boolean goesOn = line.endsWith(" ") && !line.equals(SIGNATURE);
      whole.append(line, 0, line.length() - (goesOn && deleteSpace ? 1 : 0));
      openDepth = goesOn ? depth : -1;
    }
    return whole.toString();
  }
}
