package dev.turnlog.ingest.mail;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the quoted lines of a reply. A line's content decides where the site knows the mail that is
 * quoted, and its place otherwise.
 */
final class Quotations {
  /** Who has written a line. */
  enum Source {
    /** The sender, for this mail. */
    NEW,
    /** A mail program, to set off a quotation. */
    PROGRAM,
    /** It is from a mail that the site knows. */
    QUOTED,
    /** It stands in a quotation, whose content the site does not know. */
    PROBABLY_QUOTED,
    /** It is marked as the site's own words, but is not. */
    UNCLEAR
  }

  /** Where the reading is, with regard to a letter from the site. */
  private enum Letter {
    BEFORE,
    MARKED,
    BARE,
    AFTER
  }

  /** No mail program wraps its lines shorter. */
  private static final int NARROWEST = 30;

  private static final int LINES_AHEAD = 10;

  private final List<MailLine> lines;
  private final Correspondence known;
  private final KnownWords ours;
  private final KnownWords theirs;
  private final Source[] sources;
  private final int widest;

  /** From here on, mail is quoted that is not the site's; past the lines if none is. */
  private int personsFrom;

  /** From here on, a person's mail is quoted without marks, so nothing shows where it ends. */
  private int unmarkedFrom;

  /** Whether that mail quotes another of its kind, which could be taken for it. */
  private boolean nested;

  private Letter letter = Letter.BEFORE;
  private String lastQuotedWords = "";
  private String lastMarks = "";
  private boolean belowPossibleHead;

  private Quotations(List<MailLine> lines, Correspondence known) {
    this.lines = lines;
    this.known = known;
    ours = new KnownWords(known.letters());
    theirs = new KnownWords(known.mails().stream().map(Correspondence.Sent::words).toList());
    sources = new Source[lines.size()];
    Arrays.fill(sources, Source.NEW);
    // A link is too long for any width, and is left whole.
    widest =
        lines.stream()
            .filter(line -> line.isMarked() && line.text().contains(" "))
            .mapToInt(MailLine::width)
            .max()
            .orElse(0);
    personsFrom = lines.size();
    unmarkedFrom = lines.size();
  }

  static List<Source> in(List<MailLine> lines, Correspondence known) {
    Quotations all = new Quotations(lines, known);
    all.findHeads();
    all.judgeLines(
        all.personsFrom < lines.size()
            ? EarlierMail.from(all.personsFrom, lines, known)
                .filter(mail -> !all.nested || known.parent() == Correspondence.Parent.KNOWN_MAIL)
            : EarlierMail.withoutHead(lines, known));
    return List.of(all.sources);
  }

  private void findHeads() {
    boolean inLetter = false;
    int afterSitesHead = -1;
    int at = 0;
    while (at < lines.size()) {
      MailLine line = lines.get(at);
      inLetter = (inLetter || line.startsLetter()) && !line.endsLetter();
      QuoteHead head =
          inLetter || line.text().isEmpty() || ours.hasStartOf(line.words())
              ? null
              : QuoteHead.at(at, lines, known).orElse(null);
      if (head == null) {
        at++;
        continue;
      }
      int next = QuoteHead.nextWithText(head.end(), lines);
      // What is left of the site's head names the holder, as its recipient.
      if (head.ofSite() || at == afterSitesHead) afterSitesHead = head.end();
      else {
        nested |= personsFrom <= at;
        personsFrom = Math.min(personsFrom, at + 1);
        boolean marked =
            line.isMarked()
                || (next < lines.size()
                    && lines.get(next).isMarked()
                    && !lines.get(next).startsLetter());
        if (!marked) unmarkedFrom = Math.min(unmarkedFrom, head.end());
      }
      Arrays.fill(sources, at, head.end(), Source.PROGRAM);
      at = head.end();
    }
  }

  private void judgeLines(Optional<EarlierMail> earlier) {
    BitSet repeated = earlier.map(EarlierMail::quoted).orElseGet(BitSet::new);
    int provenFrom = earlier.map(EarlierMail::start).orElse(lines.size());
    boolean afterQuotation = false;
    for (int at = 0; at < lines.size(); at++) {
      MailLine line = lines.get(at);
      if (line.text().isEmpty() || sources[at] == Source.PROGRAM) continue;
      if (line.startsLetter()) letter = line.isMarked() ? Letter.MARKED : Letter.BARE;
      Source source;
      if (repeated.get(at) || line.startsLetter() || line.endsLetter()) source = Source.QUOTED;
      else if (at >= provenFrom) source = besideEarlierMail(at, repeated);
      else if (line.isMarked()) source = ofMarked(at);
      else if (at >= unmarkedFrom) source = Source.PROBABLY_QUOTED;
      else source = ofBare(at, afterQuotation);
      if (line.endsLetter()) letter = Letter.AFTER;
      if (source == Source.NEW && earlier.isEmpty() && personsFrom == lines.size())
        source = unlessFromParent(line);
      sources[at] = source;
      afterQuotation = source != Source.NEW;
      if (afterQuotation) {
        lastQuotedWords = KnownWords.last(KnownWords.RUN, lastQuotedWords + line.words());
        lastMarks = line.marks();
      }
    }
  }

  /** The earlier mail is all there without this line, so the line is not from it. */
  private Source besideEarlierMail(int at, BitSet repeated) {
    MailLine line = lines.get(at);
    if (line.isMarked()) return line.isOrder() ? Source.UNCLEAR : Source.PROBABLY_QUOTED;
    if (at < repeated.length() && line.words().isEmpty()) return Source.QUOTED;
    // Among quoted orders, neither which lines are new nor what the list should be can be told.
    boolean amongQuoted =
        line.isOrder()
            && (at < repeated.length()
                || known.parent() != Correspondence.Parent.KNOWN_MAIL
                || (at > 1 && !repeated.get(at - 2) && !lines.get(at - 2).words().isEmpty()))
            && IntStream.of(at - 1, at + 1)
                .anyMatch(
                    near ->
                        repeated.get(near)
                            && lines.get(near).isOrder()
                            && !lines.get(near).isSetOff());
    return amongQuoted ? Source.UNCLEAR : Source.NEW;
  }

  /** A head may have gone unnoticed, above a quotation that has been cut short. */
  private Source unlessFromParent(MailLine line) {
    if (known.parent() != Correspondence.Parent.KNOWN_MAIL) return Source.NEW;
    if (!line.isOrder()) belowPossibleHead |= QuoteHead.mayBe(line.text(), known);
    boolean repeats =
        line.isOrder()
            && belowPossibleHead
            && known.mails().stream()
                .anyMatch(mail -> mail.isParent() && mail.words().contains(line.words()));
    return repeats ? Source.UNCLEAR : Source.NEW;
  }

  /** Some editors go on quoting when their user starts a line inside a quotation. */
  private Source ofMarked(int at) {
    MailLine line = lines.get(at);
    if (goesOn(ours, at)
        || goesOn(theirs, at)
        || (!line.isOrder() && ours.hasStartOf(line.words()))) return Source.QUOTED;
    boolean typed =
        line.isOrder()
            && at < personsFrom
            && line.marks().equals(lastMarks)
            && ours.hasEndOf(lastQuotedWords)
            && (letter == Letter.AFTER || letterResumesAfter(at));
    return typed ? Source.UNCLEAR : Source.PROBABLY_QUOTED;
  }

  private Source ofBare(int at, boolean afterQuotation) {
    MailLine line = lines.get(at);
    boolean inLetter = letter == Letter.BARE;
    boolean follows = afterQuotation || inLetter;
    if (follows && line.isOrder() && interruptsLetter(at)) return Source.NEW;
    if (follows && goesOn(ours, at)) return Source.QUOTED;
    if (follows && at >= personsFrom && goesOn(theirs, at)) return Source.PROBABLY_QUOTED;
    if (!line.isOrder() && ours.hasStartOf(line.words()) && line.look() == MailOrders.Look.PROSE)
      return Source.QUOTED;
    if (!inLetter && !(afterQuotation && mayBeWrapped(at))) return Source.NEW;
    if (line.words().isEmpty() || (!line.isOrder() && ours.hasStartOf(line.words())))
      return Source.QUOTED;
    boolean inserted = ours.hasEndOf(lastQuotedWords) && (line.isOrder() || letterResumesAfter(at));
    return inserted ? Source.NEW : Source.PROBABLY_QUOTED;
  }

  /** A program that wraps a quoted line may give the rest of it no mark. */
  private boolean mayBeWrapped(int at) {
    MailLine before = lines.get(at - 1);
    return !before.text().isEmpty()
        && (letter != Letter.AFTER || at >= personsFrom)
        && lines.get(at).widthIfJoinedTo(before)
            > (letter == Letter.MARKED ? NARROWEST : Math.max(widest, NARROWEST));
  }

  /** The letter goes on without the line, and not with it, though it may begin like the next. */
  private boolean interruptsLetter(int at) {
    return ours.hasEndOf(lastQuotedWords)
        && letterResumesAfter(at)
        && !ours.joins(lastQuotedWords + lines.get(at).words(), wordsFrom(at + 1));
  }

  private boolean letterResumesAfter(int at) {
    return IntStream.range(at + 1, Math.min(lines.size(), at + LINES_AHEAD))
        .anyMatch(later -> goesOn(ours, later));
  }

  /** Whether a known text goes on with this line from what was quoted last. */
  private boolean goesOn(KnownWords texts, int at) {
    return !lines.get(at).words().isEmpty() && texts.joins(lastQuotedWords, wordsFrom(at));
  }

  /** At least two, if they are near. */
  private String wordsFrom(int at) {
    StringBuilder ahead = new StringBuilder();
    for (int next = at;
        next < Math.min(lines.size(), at + LINES_AHEAD) && ahead.length() < 2;
        next++) ahead.append(lines.get(next).words());
    return ahead.toString();
  }
}
