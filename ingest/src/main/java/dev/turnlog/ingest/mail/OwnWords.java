package dev.turnlog.ingest.mail;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one text, sorted by what is to become of them.
 *
 * @param written what the sender has newly written
 * @param signed orders in a signature, which a mail program adds to every mail
 * @param unclear orders of which it cannot be told whether they are meant
 * @param unproven what looks like an order in a quotation that the site does not know
 * @param quoted orders from mail that the site knows
 */
record OwnWords(
    List<MailLine> all,
    List<MailLine> written,
    List<MailLine> signed,
    List<MailLine> unclear,
    List<MailLine> unproven,
    List<MailLine> quoted) {
  private static final Pattern SIGNATURE_START =
      Pattern.compile("(?:- )?--|-+BEGIN PGP SIGNATURE-+");
  private static final Pattern SIGNATURE_END = Pattern.compile("-+END PGP SIGNATURE-+");
  private static final Pattern DECORATION =
      Pattern.compile(
          "-+BEGIN PGP SIGNED MESSAGE-+|Hash: [A-Z0-9, ]+|[-_=—]{3,}(?:[^-_=—]+[-_=—]{3,})?");
  private static final Pattern INITIAL = Pattern.compile("\\p{Lu}\\.?");
  private static final Pattern UNFINISHED = Pattern.compile(".* .*[\\p{L},]");

  /** Mail programs wrap what is typed between these widths. */
  private static final int NARROWEST = 64;

  private static final int WIDEST = 80;

  static OwnWords in(String text, MailOrders game, Correspondence known) {
    List<MailLine> lines = MailLine.in(text, game, known.hashes());
    List<Quotations.Source> sources = Quotations.in(lines, known);
    OwnWords own =
        new OwnWords(
            lines,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    boolean inSignature = false;
    MailLine lastWithText = null;
    for (int at = 0; at < lines.size(); at++) {
      MailLine line = lines.get(at);
      if (line.text().isEmpty()) continue;
      if (sources.get(at) != Quotations.Source.NEW
          || SIGNATURE_END.matcher(line.text()).matches()) {
        inSignature = false;
        own.addQuoted(line, sources.get(at));
      } else if (SIGNATURE_START.matcher(line.text()).matches()) {
        inSignature = true;
      } else if (inSignature) {
        if (line.look() != MailOrders.Look.PROSE) own.signed.add(line);
      } else if (!DECORATION.matcher(line.text()).matches()) {
        boolean unclear =
            line.isOrder()
                && at > 0
                && (own.followsUnproven(lastWithText) || own.mayEndOtherWords(at, known));
        (unclear ? own.unclear : own.written).add(line);
      }
      lastWithText = line;
    }
    return own;
  }

  List<MailLine> orders() {
    return written.stream().filter(MailLine::isOrder).toList();
  }

  String words() {
    return all.stream().map(MailLine::words).collect(joining());
  }

  private void addQuoted(MailLine line, Quotations.Source source) {
    if (source == Quotations.Source.UNCLEAR) unclear.add(line);
    if (source == Quotations.Source.QUOTED && line.isOrder()) quoted.add(line);
    boolean suspect =
        line.isOrder() || (line.look() == MailOrders.Look.GARBLED && !line.isMarked());
    if (suspect
        && (source == Quotations.Source.PROBABLY_QUOTED || source == Quotations.Source.PROGRAM))
      unproven.add(line);
  }

  /** The two orders stand together, and may be both new or both quoted. */
  private boolean followsUnproven(@Nullable MailLine before) {
    return before != null
        && before.isOrder()
        && !before.isMarked()
        && !unproven.isEmpty()
        && unproven.get(unproven.size() - 1).equals(before);
  }

  /** An order may also be the initial under a mail, or the end of a sentence that was wrapped. */
  private boolean mayEndOtherWords(int at, Correspondence known) {
    MailLine order = all.get(at);
    MailLine before = all.get(at - 1);
    MailLine last = written.isEmpty() ? null : written.get(written.size() - 1);
    if (last == null) return false;
    if (INITIAL.matcher(order.text()).matches())
      return last.look() == MailOrders.Look.PROSE
          || (before.text().isEmpty()
              && known.names().stream()
                  .anyMatch(name -> name.startsWith(order.text().substring(0, 1))));
    boolean startsList = at + 1 < all.size() && all.get(at + 1).isOrder();
    return !startsList
        && before.equals(last)
        && before.look() == MailOrders.Look.PROSE
        && Character.isLowerCase(order.text().charAt(0))
        && before.width() <= WIDEST
        && order.widthIfJoinedTo(before) > NARROWEST
        && UNFINISHED.matcher(before.text()).matches();
  }
}
