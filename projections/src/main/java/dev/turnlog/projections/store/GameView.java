package dev.turnlog.projections.store;

import static java.util.Objects.requireNonNull;

import dev.turnlog.projections.TurnEntries;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.ScoreEvent;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.site.OpenTurn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;
import org.jspecify.annotations.Nullable;

/**
 * One game as the projections hold it, up to the entry that was its last when the view was opened.
 */
public final class GameView {
  private final ReadOnlyKeyValueStore<String, byte[]> store;
  private final KeySpace<SealedEntry> entries;
  private final String copy;
  private final JournalHead head;

  GameView(
      ReadOnlyKeyValueStore<String, byte[]> store,
      KeySpace<SealedEntry> entries,
      String copy,
      JournalHead head) {
    this.copy = copy;
    this.store = store;
    this.entries = entries;
    this.head = head;
  }

  public static Optional<GameView> open(
      ReadOnlyKeyValueStore<String, byte[]> store, EntryFormats formats, String game) {
    String copy = Copies.of(store, game).liveName();
    return KeySpace.HEAD
        .get(store, copy, 0)
        .map(head -> new GameView(store, KeySpace.entries(formats), copy, head));
  }

  public GameSummary summary() {
    return head.summary();
  }

  /** The sequence of the last entry. */
  public long sequence() {
    return head.sequence();
  }

  /** The hash of the last entry. */
  public String hash() {
    return head.hash();
  }

  public JournalStatus status() {
    return head.status();
  }

  public OpenTurn turnState() {
    return head.status().turn();
  }

  public EntryFormat format() {
    return entry(1).format();
  }

  /** Throws if the game's plug-in is missing, which a streamed answer must know at its start. */
  public void requireReadable() {
    entry(1).entry().input();
  }

  public CreateGame creation() {
    return (CreateGame) entry(1).entry().input();
  }

  /** The whole journal, read as it is consumed. */
  public Stream<SealedEntry> journal() {
    return journalAfter(0);
  }

  public Stream<SealedEntry> journalAfter(long sequence) {
    return LongStream.range(sequence, head.sequence()).mapToObj(before -> entry(before + 1));
  }

  /** The entry that opened the present turn: the last close, or the creation. */
  public Entry opening() {
    return entry(Math.max(1, head.lastClose())).entry();
  }

  /** The last entry that published the standings after a turn, which may be a correction. */
  public Optional<Entry> scoringOf(int turn) {
    return standings(turn).map(scores -> entry(scores.sequence()).entry());
  }

  /** The creation and the closes that count, as far as they come after a sequence; oldest first. */
  public Stream<SealedEntry> openingsAfter(long sequence) {
    Deque<Long> found = new ArrayDeque<>();
    var turn = KeySpace.TURNS.floor(store, copy, summary().openTurn() - 1L);
    for (;
        turn.isPresent() && turn.get().getValue().close() > sequence;
        turn = KeySpace.TURNS.floor(store, copy, turn.get().getKey() - 1))
      found.addFirst(turn.get().getValue().close());
    if (sequence == 0) found.addFirst(1L);
    return found.stream().map(this::entry);
  }

  /** Every close and rehost after a sequence, voided or not, read as it is consumed. */
  public Stream<Entry> closesAfter(long sequence) {
    return scoresAfter(sequence, Integer.MAX_VALUE).stream()
        .map(scores -> entry(scores.sequence()).entry())
        .filter(entry -> entry.first(TurnClosed.class).isPresent());
  }

  /** The turns that have a close that counts. */
  public NavigableSet<Integer> closedTurns() {
    return KeySpace.TURNS.from(store, copy, 0, Integer.MAX_VALUE).keySet().stream()
        .map(Long::intValue)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The nearest of those below a turn. */
  public Optional<Integer> closedBefore(int turn) {
    return KeySpace.TURNS.floor(store, copy, turn - 1L).map(found -> found.getKey().intValue());
  }

  /** The nearest of those above a turn. */
  public Optional<Integer> closedAfter(int turn) {
    return KeySpace.TURNS.from(store, copy, turn + 1L, 1).keySet().stream()
        .map(Long::intValue)
        .findFirst();
  }

  /** The entry whose close of that turn counts. */
  public Optional<Entry> closeOf(int turn) {
    return KeySpace.TURNS.get(store, copy, turn).map(index -> entry(index.close()).entry());
  }

  /** {@code turn} may be null, for all turns, which reads the whole journal. */
  public Statement statement(int player, @Nullable Integer turn) {
    if (turn != null
        && KeySpace.MILESTONES
            .get(store, copy, summary().sequence())
            .filter(now -> now.seated().contains(player))
            .isPresent())
      return new TurnStatement(this, Timeline.of(store, copy), player, turn)
          .draw()
          .unlessAfter(requireNonNull(summary().scores()).turn());
    Statement.Reader reader = new Statement.Reader(player);
    journal().forEach(reader);
    return reader.statement(turn);
  }

  /** The entries since the last close. */
  public Stream<Entry> openTurn() {
    return between(head.lastClose(), head.sequence() + 1);
  }

  /** One seat's commands since the last close. */
  public Stream<Entry> openCommandsOf(int player) {
    return openTurn()
        .filter(entry -> entry.input() instanceof Command command && command.player() == player);
  }

  /** The score events after a sequence as the scores topic has them, superseded ones included. */
  public List<ScoreEvent> scoresAfter(long sequence, int limit) {
    return KeySpace.SCORES.from(store, copy, sequence + 1, limit).values().stream()
        .filter(event -> event.sequence() <= head.sequence())
        .toList();
  }

  /** For each turn, the last score event that still counts, with the changes of the whole turn. */
  public NavigableMap<Integer, ScoreEvent> standingsByTurn() {
    return byTurn(scoresAfter(0, Integer.MAX_VALUE));
  }

  /** Makes {@link #standingsByTurn} from all of a game's score events. */
  public static NavigableMap<Integer, ScoreEvent> byTurn(List<ScoreEvent> scores) {
    NavigableMap<Integer, ScoreEvent> byTurn = new TreeMap<>();
    for (ScoreEvent event : scores) {
      if (event.supersedes() != null) byTurn.tailMap(event.supersedes().fromTurn()).clear();
      byTurn.merge(event.turn(), event, TurnLookups::amended);
    }
    return byTurn;
  }

  /** One turn's value of {@link #standingsByTurn}. */
  public Optional<ScoreEvent> standings(int turn) {
    return KeySpace.STANDINGS.get(store, copy, turn);
  }

  /** What the reports of a turn are made from, if its close counts. */
  public Optional<TurnEntries> turn(int turn) {
    return KeySpace.TURNS
        .get(store, copy, turn)
        .map(
            index -> {
              Entry closing = entry(index.close()).entry();
              Entry world =
                  closing.first(Event.WorldDescribed.class).isPresent()
                      ? closing
                      : entry(Math.max(1, index.worldBefore())).entry();
              return new TurnEntries(
                  closing,
                  world,
                  between(index.previousClose(), index.firstClose()).toList(),
                  index.rulesVersion(),
                  entry(Math.max(1, index.previousClose())).entry(),
                  standings(turn)
                      .map(ScoreEvent::sequence)
                      .filter(scoring -> scoring > index.close() && scoring <= head.sequence())
                      .map(scoring -> entry(scoring).entry())
                      .orElse(closing));
            });
  }

  public Optional<TurnEntries> lastTurn() {
    return opening().first(TurnClosed.class).flatMap(closed -> turn(closed.turn()));
  }

  Stream<Entry> between(long after, long before) {
    return LongStream.range(after + 1, before).mapToObj(sequence -> entry(sequence).entry());
  }

  SealedEntry entry(long sequence) {
    return entries
        .get(store, copy, sequence)
        .orElseThrow(() -> new InvalidStateStoreException("the store is being restored"));
  }
}
