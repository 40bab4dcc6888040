package dev.turnlog.projections.mail.outgoing;

import static java.util.stream.Collectors.joining;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Person;
import dev.turnlog.projections.Advice;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.ReportName;
import dev.turnlog.projections.mail.MailPlan;
import dev.turnlog.projections.mail.QuoteMarks;
import dev.turnlog.projections.mail.ReplyTag;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.pages.Names;
import dev.turnlog.projections.pages.Results;
import dev.turnlog.projections.query.Notary;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.signed.CommandReceipt;
import dev.turnlog.schemas.signed.TurnNote;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.MailOrigin;
import dev.turnlog.schemas.site.SeatDescription;
import dev.turnlog.schemas.site.SeatTaken;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.streams.errors.InvalidStateStoreException;

/** Words a letter about a game, by the game as it stands when the letter is sent. */
record GameLetter(
    Letter letter,
    Person person,
    GameStatus game,
    GameView view,
    GameDescription seen,
    SiteMail mail,
    Notary notary) {
  private static final int WIDTH = 72;

  /** Empty if the letter has lost its point. */
  Optional<LetterText> text() {
    boolean seated =
        game.facts().seating(player()).map(SeatTaken::person).equals(Optional.of(person.key()));
    if (!seated) return Optional.empty();
    return switch (letter.kind()) {
      case REPORT -> report(entry(letter.entries().get(0)));
      case REMINDER -> reminder();
      case RESULT -> result();
      case ANSWER -> Optional.of(answer());
      case NOTICE -> Optional.of(notice());
      case INVITATION, SIGN_IN, SWITCHED_OFF, OTHER -> Optional.empty();
    };
  }

  private Optional<LetterText> report(Entry opening) {
    Integer closed = opening.first(TurnClosed.class).map(TurnClosed::turn).orElse(null);
    if (closed != null
        && view.closeOf(closed).filter(close -> close.sequence() == opening.sequence()).isEmpty())
      return Optional.empty(); // a rehost has voided it
    boolean present = opening.sequence() == view.opening().sequence();
    boolean last = present && game.isOver();
    int turn =
        closed != null
            ? closed + 1
            : opening.input() instanceof CreateGame create && !present
                ? create.firstTurn()
                : openTurn();

    List<String> lines = new ArrayList<>();
    if (opening.first(TurnRehosted.class).isPresent())
      paragraph(
          lines,
          "The host has run turn "
              + closed
              + " again. This report replaces those since then, and your later orders are void.");
    if (rules() instanceof HostedPresenter hosted)
      block(lines, hosted.report(opening, player(), ReportName.of(person.name(), seen, player())));
    else if (closed != null)
      view.turn(closed).ifPresent(entries -> block(lines, rules().messagesTo(entries, player())));
    if (present && !last)
      howToPlay(
          lines, closed == null || game.facts().seating(player()).orElseThrow().fromTurn() == turn);
    else if (!last) paragraph(lines, "Turn " + turn + " is over already.");
    seen.hostNotes().forEach(note -> paragraph(lines, note));
    link(lines);
    TurnNote.of(opening)
        .map(notary::sign)
        .ifPresent(note -> signed(lines, "Keep this signed note. The host cannot deny it:", note));

    String what =
        last
            ? "the last report"
            : game.hosted()
                ? "your turn "
                    + turn
                    + (present && seat().hasStandIn() ? ", with a computer standing in" : "")
                : closed == null ? "your seat" : "the report of turn " + closed;
    return Optional.of(framed(what, lines, last ? Optional.empty() : Optional.of(opening), turn));
  }

  private Optional<LetterText> reminder() {
    if (letter.entries().get(0) != game.turn().opening()
        || MailPlan.reminderTime(game, player()).isEmpty()) return Optional.empty();
    List<String> lines = new ArrayList<>();
    paragraph(lines, "Your orders have not come yet.");
    howToPlay(lines, false);
    link(lines);
    return Optional.of(
        framed(
            "turn " + openTurn() + " closes soon", lines, Optional.of(view.opening()), openTurn()));
  }

  private Optional<LetterText> result() {
    if (!game.isOver() || letter.entries().get(0) != game.turn().opening()) return Optional.empty();
    List<String> lines = new ArrayList<>();
    paragraph(lines, "The game is finished. " + Results.sentence(seen));
    block(
        lines,
        seen.places().stream()
            .map(
                own ->
                    String.format(
                        Locale.ROOT,
                        "%3d. %6d  %s",
                        own.rank(),
                        own.total(),
                        Names.of(seen, own.player())))
            .toList());
    block(
        lines,
        List.of(
            "The game: " + mail.settings().site() + "/games/" + game.game(),
            "The rankings: " + mail.settings().site() + "/rankings/" + seen.ruleset()));
    return Optional.of(framed("the result", lines, Optional.empty(), 0));
  }

  private LetterText notice() {
    List<String> lines = new ArrayList<>();
    letter.remarks().stream().skip(1).forEach(sentence -> paragraph(lines, sentence));
    if (!game.isOver()) howToPlay(lines, false);
    link(lines);
    return framed(
        letter.remarks().get(0),
        lines,
        game.isOver() ? Optional.empty() : Optional.of(view.opening()),
        openTurn());
  }

  private LetterText answer() {
    if (letter.entries().isEmpty() && Presenters.find(seen.ruleset()).isEmpty())
      return bareAnswer();
    List<Entry> commands = letter.entries().stream().map(this::entry).toList();
    List<String> lines = new ArrayList<>();
    block(
        lines,
        Stream.concat(commands.stream().flatMap(this::verdict), letter.remarks().stream())
            .toList());
    MailOrigin origin = letter.answers() == null ? MailOrigin.HOLDER : letter.answers().origin();
    if (origin == MailOrigin.MISADDRESSED && !game.isOver())
      block(
          lines,
          List.of(
              "Send your orders for this turn to:",
              mail.settings().addressWith(tagFor(view.opening(), openTurn()).text())));
    if (!game.isOver()) howToPlay(lines, commands.isEmpty() && origin == MailOrigin.HOLDER);
    link(lines);
    List<CommandReceipt> receipts =
        commands.stream().flatMap(command -> CommandReceipt.of(command).stream()).toList();
    String signed = receipts.stream().map(notary::sign).collect(joining("\n"));
    if (!signed.isEmpty())
      signed(lines, "Keep this signed word that the site has had your orders:", signed);

    long counted = receipts.stream().filter(CommandReceipt::counts).count();
    String what =
        origin == MailOrigin.STRANGER
            ? "somebody else has written for your seat"
            : counted == 0
                ? "your orders do not count"
                : (counted < receipts.size() ? "some of your orders" : "your orders")
                    + " for turn "
                    + receipts.get(0).turn()
                    + " count";
    return framed(
        what, lines, game.isOver() ? Optional.empty() : Optional.of(view.opening()), openTurn());
  }

  /** Without the game's plug-in, there is no turn to describe and no address to reply to. */
  private LetterText bareAnswer() {
    List<String> lines = new ArrayList<>();
    letter.remarks().forEach(sentence -> paragraph(lines, sentence));
    return framed("your orders do not count", lines, Optional.empty(), 0);
  }

  private Stream<String> verdict(Entry entry) {
    String text = ((Command) entry.input()).text();
    List<String> answer =
        rules() instanceof HostedPresenter hosted
            ? hosted.report(entry, player())
            : List.of(
                Advice.on(rules(), entry).orElse("Taken. It is judged when the turn is run."));
    if (text.contains("\n")) return answer.stream();
    return Stream.of(Text.quote(text) + ": " + String.join(" ", answer));
  }

  private void howToPlay(List<String> lines, boolean withHelp) {
    String absence = TurnWords.absenceOf(seat(), seen);
    if (!absence.isEmpty()) paragraph(lines, absence);
    boolean byMail = mail.settings().imap().isPresent();
    paragraph(
        lines,
        "Turn "
            + openTurn()
            + " is open."
            + TurnWords.timeOf(seen)
            + (byMail
                ? " A reply to this mail gives your orders for it. Send it from this address, and copy it to nobody."
                : ""));

    if (byMail && withHelp) block(lines, rules().help().stream().map(line -> "| " + line).toList());
  }

  private void link(List<String> lines) {
    block(
        lines,
        List.of(
            "Your seat: "
                + mail.settings().site()
                + "/games/"
                + game.game()
                + "/players/"
                + player()));
  }

  private static void signed(List<String> lines, String heading, String note) {
    paragraph(lines, heading);
    block(lines, note.lines().toList());
  }

  /** {@code opening} is the entry that opened the turn which a reply is for. */
  private LetterText framed(String what, List<String> body, Optional<Entry> opening, int turn) {
    Optional<Entry> answerable = opening.filter(entry -> mail.settings().imap().isPresent());
    List<String> lines = new ArrayList<>(List.of(QuoteMarks.START));
    block(lines, List.of("Game: " + seen.heading() + ", seat " + player()));
    lines.addAll(body);
    lines.add(
        "To switch this site's mail off: "
            + mail.settings().site()
            + mail.choicePath(person.key()));
    lines.add(QuoteMarks.END);
    answerable
        .flatMap(entry -> rules().promptFor(entry, player()))
        .ifPresent(prompt -> lines.addAll(List.of("", prompt)));
    return new LetterText(
        seen.heading() + ": " + what, lines, answerable.map(entry -> tagFor(entry, turn)));
  }

  private ReplyTag tagFor(Entry opening, int turn) {
    return ReplyTag.of(mail, game, player(), person, turn, opening.sequence());
  }

  private static void paragraph(List<String> lines, String text) {
    block(
        lines,
        List.of(text.strip().replaceAll("(.{1," + WIDTH + "})(?: |$)", "$1\n").split("\n", 0)));
  }

  private static void block(List<String> lines, List<String> more) {
    if (more.isEmpty()) return;
    lines.addAll(more);
    lines.add("");
  }

  private Entry entry(long sequence) {
    return view.journalAfter(sequence - 1)
        .findFirst()
        .orElseThrow(() -> new InvalidStateStoreException("the projections are behind"))
        .entry();
  }

  private Presenter rules() {
    return Presenters.of(seen.ruleset());
  }

  private SeatDescription seat() {
    return seen.seats().get(player() - 1);
  }

  private int openTurn() {
    return game.journal().openTurn();
  }

  private int player() {
    return letter.player();
  }
}
