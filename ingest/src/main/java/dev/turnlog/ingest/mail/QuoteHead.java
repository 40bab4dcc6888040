package dev.turnlog.ingest.mail;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a mail program writes above a quotation: "On Monday, X wrote:", or a block of header lines.
 * It is known in any language by its addresses, names and dates.
 *
 * @param end the index of the line after it
 * @param ofSite whether it is the site's own mail that follows
 */
record QuoteHead(int end, boolean ofSite) {
  private static final Pattern ADDRESS =
      Pattern.compile("(?<![\\w.+'-])[\\w.+'-]++@[\\w-]++(?:\\.[\\w-]++)*+");
  private static final Pattern TIME = Pattern.compile("\\d[:.h]\\d\\d(?!\\d)");
  private static final Pattern DATE =
      Pattern.compile("(?<!\\d)(?:19|20)\\d\\d(?!\\d)|\\d[./]\\d\\d?[./]\\d\\d");
  private static final Pattern LABEL =
      Pattern.compile("\\*?\\p{L}[\\p{L}\\p{M} .-]{0,20}\\*?[:：].*");
  private static final Pattern RULE = Pattern.compile("[-_=*—]{3}.*");
  private static final int SURE = 3;
  private static final int MAX_LINES = 3;
  private static final int MAX_LABELS = 12;

  static Optional<QuoteHead> at(int start, List<MailLine> lines, Correspondence known) {
    int end = endOfLabels(start, lines, known);
    boolean labelled = end > start;
    if (!labelled) end = endOfSentence(start, lines, known);
    if (end == start) return Optional.empty();
    String sender = labelled ? lines.get(start).text() : joined(lines, start, end);
    boolean nameless = addressIn(sender).isEmpty() && !hasName(sender, known);
    if (nameless && !labelled && known.parent() == Correspondence.Parent.LETTER)
      return Optional.empty();
    int next = nextWithText(end, lines);
    boolean ofSite =
        addressIn(sender)
            .map(known.isSitesAddress()::test)
            .orElse(
                !hasName(sender, known) && next < lines.size() && lines.get(next).startsLetter());
    return Optional.of(new QuoteHead(end, ofSite));
  }

  /** Too little to go by, unless a known mail follows it. */
  static boolean mayBe(String text, Correspondence known) {
    return RULE.matcher(text).matches()
        || signs(text, known) > (known.parent() == Correspondence.Parent.LETTER ? 1 : 0);
  }

  static int nextWithText(int from, List<MailLine> lines) {
    int next = from;
    while (next < lines.size() && lines.get(next).text().isEmpty()) next++;
    return next;
  }

  private static int endOfLabels(int start, List<MailLine> lines, Correspondence known) {
    String first = lines.get(start).text();
    if (!LABEL.matcher(first).matches()) return start;
    int end = start;
    while (end < start + MAX_LABELS
        && goesOn(start, end, lines)
        && isLabelOfSameBlock(start, end, lines)) end++;
    boolean namesSender = addressIn(first).isPresent() || hasName(first, known);
    boolean sure =
        namesSender
            ? end - start > 2 || first.endsWith(">")
            : end - start > 2 && signs(joined(lines, start, end), known) > 1;
    return sure ? end : start;
  }

  /** An address after the sender, the recipients and the subject begins the next block. */
  private static boolean isLabelOfSameBlock(int start, int at, List<MailLine> lines) {
    String text = lines.get(at).text();
    if (!LABEL.matcher(text).matches()) return text.matches("\\S+@\\S+");
    return at < start + MAX_LINES
        || addressIn(text).isEmpty()
        || addressIn(lines.get(at - 1).text()).isPresent()
        || ADDRESS.matcher(joined(lines, start, at)).results().count() < 2;
  }

  /** The sentence may have been wrapped. */
  private static int endOfSentence(int start, List<MailLine> lines, Correspondence known) {
    if (!goesOn(start, start, lines) || signs(lines.get(start).text(), known) == 0) return start;
    for (int end = start + 1; end <= start + MAX_LINES && goesOn(start, end - 1, lines); end++) {
      String text = joined(lines, start, end);
      if (end > start + 1
          && addressIn(lines.get(start).text()).isPresent()
          && addressIn(lines.get(end - 1).text()).isPresent()) break;
      if (endsWithColon(text)) return signs(text, known) >= SURE ? end : start;
    }
    return signs(lines.get(start).text(), known) >= SURE ? start + 1 : start;
  }

  private static boolean goesOn(int start, int at, List<MailLine> lines) {
    if (at >= lines.size()) return false;
    MailLine line = lines.get(at);
    return !line.text().isEmpty()
        && !line.isOrder()
        && !line.startsLetter()
        && line.marks().equals(lines.get(start).marks());
  }

  private static int signs(String text, Correspondence known) {
    String rest = ADDRESS.matcher(text).replaceAll("");
    // A postscript may mention anybody's address, but hardly in angle brackets.
    Optional<String> address = addressIn(text);
    boolean party =
        address
            .filter(
                found ->
                    known.isSitesAddress().test(found)
                        || known.names().stream().anyMatch(found::equalsIgnoreCase)
                        || text.contains(found + ">"))
            .isPresent();
    int sender = party ? 2 : address.isPresent() || hasName(text, known) ? 1 : 0;
    return sender
        + (TIME.matcher(rest).find() ? 1 : 0)
        + (DATE.matcher(rest).find() ? 1 : 0)
        + (endsWithColon(text) ? 1 : 0);
  }

  private static boolean endsWithColon(String text) {
    return text.endsWith(":") || text.endsWith("：");
  }

  private static Optional<String> addressIn(String text) {
    return ADDRESS.matcher(text).results().findFirst().map(MatchResult::group);
  }

  private static boolean hasName(String text, Correspondence known) {
    return known.names().stream().anyMatch(name -> name.length() > 2 && text.contains(name));
  }

  private static String joined(List<MailLine> lines, int start, int end) {
    return lines.subList(start, end).stream().map(MailLine::text).collect(joining(" "));
  }
}
