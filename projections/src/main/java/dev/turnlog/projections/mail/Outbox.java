package dev.turnlog.projections.mail;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnlog.processor.site.People;
import dev.turnlog.projections.access.SignInLinks;
import dev.turnlog.projections.tables.Row;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.schemas.site.AnsweredMail;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.LetterState;
import dev.turnlog.schemas.site.MailRow;
import dev.turnlog.schemas.site.MailedSeat;
import dev.turnlog.schemas.wire.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The site's letters, which every node holds whole. One that is sent is remembered for a while, so
 * that its cause makes no second one, and a quotation of it is known.
 */
public final class Outbox {
  private static final Duration REMEMBERED = Duration.ofDays(7);

  /** A turn may last longer, so a seat's last few letters stay for their replies. */
  private static final Duration LAST_REMEMBERED = Duration.ofDays(90);

  private static final int LAST_LETTERS = 8;
  private static final String MAILBOX = "mailbox";

  private final SharedLog log;
  private final Map<String, Letter> letters = new HashMap<>();
  private final Map<String, Letter> waiting = new LinkedHashMap<>();
  private final Map<String, Letter> refused = new HashMap<>();
  private final Map<String, MailedSeat> seats = new HashMap<>();

  private final Map<Caller.Seat, Set<String>> idsBySeat = new HashMap<>();
  private volatile String mailboxFault = "";

  /**
   * {@code onNews} is given the game of each report that has been sent, and of each letter that was
   * dropped.
   */
  public Outbox(SharedLog log, Consumer<String> onNews) {
    this.log = log;
    log.follow(
        Topic.MAIL,
        row -> {
          apply(row.key(), row.value());
          letter(row.key())
              .filter(letter -> isSentReport(letter) || letter.state() == LetterState.DROPPED)
              .map(Letter::game)
              .filter(game -> !game.isEmpty())
              .ifPresent(onNews);
        });
  }

  private static boolean isSentReport(Letter letter) {
    return letter.kind() == LetterKind.REPORT && letter.state() == LetterState.SENT;
  }

  public void catchUp() {
    log.catchUp();
  }

  private synchronized void apply(String key, @Nullable MailRow row) {
    Letter letter = row == null ? null : row.letter();
    MailedSeat seat = row == null ? null : row.seat();
    Letter earlier = letter == null ? letters.remove(key) : letters.put(key, letter);
    if (letter != null)
      idsBySeat.computeIfAbsent(seatOf(letter), first -> new LinkedHashSet<>()).add(key);
    else if (earlier != null)
      idsBySeat.computeIfPresent(
          seatOf(earlier), (same, ids) -> ids.remove(key) && ids.isEmpty() ? null : ids);
    waiting.compute(
        key,
        (same, before) -> letter != null && letter.state() == LetterState.WAITING ? letter : null);
    refused.compute(
        key,
        (same, before) -> letter != null && letter.state() == LetterState.REFUSED ? letter : null);
    seats.compute(key, (same, before) -> seat);
    if (row != null && row.mailboxFault() != null) mailboxFault = row.mailboxFault();
  }

  public synchronized Optional<Letter> letter(String id) {
    return Optional.ofNullable(letters.get(id));
  }

  public synchronized Optional<MailedSeat> seat(Caller.Seat seat) {
    return Optional.ofNullable(seats.get(seat.holder()));
  }

  /** Those to one holder of a seat, newest first. */
  public synchronized List<Letter> lettersTo(Caller.Seat seat, String person) {
    return newestFirst(idsBySeat.getOrDefault(seat, Set.of()))
        .filter(letter -> letter.person().equals(person))
        .toList();
  }

  public boolean hasSentReport(Caller.Seat seat, String person) {
    return lettersTo(seat, person).stream().anyMatch(Outbox::isSentReport);
  }

  /** How often a turn's reply address has been replaced. */
  public int addressNumber(Caller.Seat seat, String person, int turn) {
    return lettersTo(seat, person).stream()
        .flatMap(letter -> Stream.ofNullable(letter.answers()))
        .filter(mail -> mail.turn() == turn)
        .mapToInt(AnsweredMail::nextAddress)
        .max()
        .orElse(0);
  }

  /** In the order in which they were put in. */
  public synchronized List<Letter> waiting() {
    return List.copyOf(waiting.values());
  }

  /** Newest first, without those to strangers, who may have mistyped their address. */
  public synchronized List<Letter> refused() {
    return refused.values().stream()
        .filter(letter -> !letter.person().isEmpty())
        .sorted(Comparator.comparingLong(Letter::atEpochMillis).reversed())
        .toList();
  }

  /** Why replies cannot be fetched; empty if they can. */
  public String mailboxFault() {
    return mailboxFault;
  }

  /** One node reads the mailbox, and any may show the host's page. */
  public void setMailboxFault(String fault) {
    if (!fault.equals(mailboxFault)) log.put(Topic.MAIL, MAILBOX, new MailRow(null, null, fault));
  }

  public void put(Letter letter) {
    log.put(Topic.MAIL, letter.id(), new MailRow(letter, null, null));
  }

  /**
   * A letter that was dropped can have its point again. The seats come last, so that a crash in
   * between loses no letter.
   */
  public void add(List<Letter> planned, Map<Caller.Seat, MailedSeat> progress) {
    List<Row<MailRow>> rows = new ArrayList<>();
    for (Letter letter : planned)
      if (letter(letter.id()).filter(known -> known.state() != LetterState.DROPPED).isEmpty())
        rows.add(Row.of(letter.id(), new MailRow(letter, null, null)));
    progress.forEach(
        (seat, mailed) -> rows.add(Row.of(seat.holder(), new MailRow(null, mailed, null))));
    log.write(Topic.MAIL, rows);
  }

  /** Deletes old letters, and those to people who have been erased. */
  public void forget(People people, long nowEpochMillis) {
    List<String> keys = new ArrayList<>();
    synchronized (this) {
      Set<String> last =
          idsBySeat.values().stream()
              .flatMap(
                  ids ->
                      newestFirst(ids)
                          .filter(letter -> !letter.words().isEmpty())
                          .limit(LAST_LETTERS))
              .map(Letter::id)
              .collect(toSet());
      for (Letter letter : letters.values()) {
        Duration kept = last.contains(letter.id()) ? LAST_REMEMBERED : REMEMBERED;
        // Without the letter that has replaced an address, that address would work again.
        boolean replaces = letter.answers() != null && letter.answers().nextAddress() > 0;
        boolean old = !replaces && nowEpochMillis - letter.atEpochMillis() > kept.toMillis();
        boolean erased =
            letter.person().isEmpty()
                ? nowEpochMillis - letter.atEpochMillis() > SignInLinks.COUNTED.toMillis()
                : people.isErased(letter.person());
        if (erased || (old && letter.state() != LetterState.WAITING)) keys.add(letter.id());
      }
    }
    // Kafka compacts no segment that is still written to, and starts the next one only on a write.
    keys.add("-");
    log.delete(Topic.MAIL, keys.stream());
  }

  private Stream<Letter> newestFirst(Set<String> ids) {
    return ids.stream()
        .map(id -> requireNonNull(letters.get(id)))
        .sorted(Comparator.comparingLong(Letter::atEpochMillis).reversed());
  }

  private static Caller.Seat seatOf(Letter letter) {
    return new Caller.Seat(letter.game(), letter.player());
  }
}
