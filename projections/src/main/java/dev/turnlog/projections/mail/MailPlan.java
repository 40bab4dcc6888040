package dev.turnlog.projections.mail;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.LetterState;
import dev.turnlog.schemas.site.MailedSeat;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * The letters that one game owes its people, by what the outbox says they have had. It compares
 * states and follows no events, so a restart or a rebuild finds nothing new.
 */
public final class MailPlan {
  /** More new turns than this at one look are an import, or a time without mail. */
  private static final int MAX_REPORTS = 5;

  private final List<Letter> letters = new ArrayList<>();
  private final Map<Caller.Seat, MailedSeat> progress = new LinkedHashMap<>();

  private final GameStatus game;
  private final GameView view;
  private final Site site;
  private final SiteMail mail;
  private final long opening;
  private final long now;

  public MailPlan(GameStatus game, GameView view, Site site, SiteMail mail, long nowEpochMillis) {
    this.mail = mail;
    this.game = game;
    this.view = view;
    this.site = site;
    this.opening = game.turn().opening();
    this.now = nowEpochMillis;
    holders(game).forEach((seat, person) -> plan(seat, person, mail.outbox().seat(seat)));
  }

  public void addToOutbox() {
    mail.outbox().add(letters, progress);
  }

  /** When the game next owes anybody a letter, as it stands. That needs no store. */
  public static OptionalLong dueIn(GameStatus game, SiteMail mail, Site site) {
    long opening = game.turn().opening();
    if (game.facts().deleted()) return OptionalLong.empty();
    return holders(game).entrySet().stream()
        .flatMapToLong(
            holder -> {
              MailedSeat had =
                  mail.outbox()
                      .seat(holder.getKey())
                      .filter(seat -> seat.person().equals(holder.getValue()))
                      .orElse(null);
              if (had == null) return game.isOver() ? LongStream.empty() : LongStream.of(0);
              boolean changed =
                  game.isOver()
                      ? had.finished() < opening
                      : !had.contact()
                          .equals(mail.contactOf(game, holder.getKey().player(), site.people()));
              int player = holder.getKey().player();
              if (had.reported() < opening
                  || changed
                  || wasDropped(LetterKind.REPORT, game, player, mail, site))
                return LongStream.of(0);
              return LongStream.concat(
                  had.reminded() < opening
                          || wasDropped(LetterKind.REMINDER, game, player, mail, site)
                      ? reminderTime(game, player).stream()
                      : LongStream.empty(),
                  new Notices(game, site, player, had).dueEpochMillis().stream());
            })
        .min();
  }

  /**
   * When three quarters of the turn have passed; empty unless a running deadline awaits the seat.
   */
  public static OptionalLong reminderTime(GameStatus game, int player) {
    return game.awaited().contains(player)
            && !(game.presence().hasStandIn(player) && game.presence().isAnybodyPlaying())
        ? game.clock().lateFromEpochMillis()
        : OptionalLong.empty();
  }

  /** A new contact makes a new letter of the same report. */
  public static String causeOf(long entry, String contact) {
    return entry + " " + contact;
  }

  /**
   * The sender drops a letter for what it sees at one moment, such as a pause or mail that is
   * switched off. That may be over before any plan has seen it.
   */
  private static boolean wasDropped(
      LetterKind kind, GameStatus game, int player, SiteMail mail, Site site) {
    String cause = causeOf(game.turn().opening(), mail.contactOf(game, player, site.people()));
    return !game.isOver()
        && game.facts()
            .seating(player)
            .map(SeatTaken::person)
            .flatMap(
                person ->
                    mail.outbox()
                        .letter(
                            Letters.idOf(
                                kind, new Caller.Seat(game.game(), player), person, cause)))
            .filter(letter -> letter.state() == LetterState.DROPPED)
            .isPresent();
  }

  private void plan(Caller.Seat seat, String person, Optional<MailedSeat> stored) {
    Optional<MailedSeat> known = stored.filter(had -> had.person().equals(person));
    // It had ended before this site sent mail, or before it came here.
    if (known.isEmpty() && game.isOver()) return;
    if (site.people().awaitsDetails(person)) return;
    String contact = mail.contactOf(game, seat.player(), site.people());
    boolean remind = reminderTime(game, seat.player()).orElse(Long.MAX_VALUE) <= now;
    MailedSeat had = known.orElseGet(() -> start(seat, person, contact, remind));

    boolean unreached =
        (!game.isOver() && !had.contact().equals(contact))
            || wasDropped(LetterKind.REPORT, game, seat.player(), mail, site);
    if (had.reported() < opening || unreached)
      for (Entry report : reportsAfter(unreached ? -1 : had.reported()))
        if (isWorthAMail(report, seat.player()))
          add(LetterKind.REPORT, seat, person, report.sequence());
    if (remind
        && (had.reminded() < opening
            || wasDropped(LetterKind.REMINDER, game, seat.player(), mail, site)))
      add(LetterKind.REMINDER, seat, person, opening);
    if (game.isOver() && had.finished() < opening) add(LetterKind.RESULT, seat, person, opening);

    Notices notices = new Notices(game, site, seat.player(), had);
    OptionalLong noticeDue = notices.dueEpochMillis();
    boolean gathering = noticeDue.orElse(0) > now;
    if (noticeDue.isPresent() && !gathering) addNotice(seat, person, notices.words(view, now));
    MailedSeat next =
        new MailedSeat(
            person,
            contact,
            opening,
            remind ? opening : had.reminded(),
            game.isOver() ? opening : had.finished(),
            gathering
                ? had.toldSiteEntry()
                : Math.max(had.toldSiteEntry(), game.facts().lastEntry()),
            gathering
                ? had.toldSequence()
                : Math.max(had.toldSequence(), game.journal().sequence()));
    if (!known.equals(Optional.of(next))) progress.put(seat, next);
  }

  /**
   * A new holder gets the present report, unless the site that a backup came from has sent it, with
   * a reply address that still works.
   */
  private MailedSeat start(Caller.Seat seat, String person, String contact, boolean remind) {
    SiteEntry restore = site.lastRestore().orElse(null);
    boolean restored =
        restore != null
            && !site.restores().hasLastEndedAccess()
            && game.turn().openedEpochMillis() <= restore.atEpochMillis()
            && site.entriesAbout(game.game()).stream()
                .filter(entry -> entry.number() > restore.number())
                .noneMatch(
                    entry ->
                        entry.events().contains(game.facts().seating(seat.player()).orElseThrow()));
    return new MailedSeat(
        person,
        contact,
        restored ? opening : -1,
        restored && remind ? opening : 0,
        0,
        restored
            ? Math.min(game.facts().lastEntry(), requireNonNull(restore).number() - 1)
            : game.facts().lastEntry(),
        game.journal().sequence());
  }

  /** A sequence below 0 asks for the present report alone. */
  private List<Entry> reportsAfter(long sequence) {
    if (sequence < 0) return List.of(view.opening());
    List<Entry> unsent =
        view.openingsAfter(sequence).limit(MAX_REPORTS + 1L).map(SealedEntry::entry).toList();
    return unsent.size() > MAX_REPORTS ? List.of(view.opening()) : unsent;
  }

  /** A seat that is blocked or dead would get a mail for each of the others' turns. */
  private boolean isWorthAMail(Entry report, int player) {
    return !(Presenters.of(game.journal().ruleset()) instanceof HostedPresenter rules)
        || rules.awaits(report, player)
        || report.first(StandingsPublished.class).filter(StandingsPublished::ended).isPresent();
  }

  private void add(LetterKind kind, Caller.Seat seat, String person, long entry) {
    if (site.people().withKey(person).filter(site.people()::getsMail).isPresent())
      letters.add(
          Letters.about(
              kind,
              seat,
              person,
              causeOf(entry, mail.contactOf(game, seat.player(), site.people())),
              List.of(entry),
              now));
  }

  private void addNotice(Caller.Seat seat, String person, List<String> words) {
    if (!words.isEmpty()
        && site.people().withKey(person).filter(site.people()::getsMail).isPresent())
      letters.add(
          Letters.notice(
              seat,
              person,
              game.facts().lastEntry() + " " + game.journal().sequence(),
              words,
              now));
  }

  private static Map<Caller.Seat, String> holders(GameStatus game) {
    Map<Caller.Seat, String> people = new LinkedHashMap<>();
    for (SeatTaken seating : game.facts().seatings())
      people.compute(
          new Caller.Seat(game.game(), seating.player()), (seat, before) -> seating.person());
    return people;
  }
}
