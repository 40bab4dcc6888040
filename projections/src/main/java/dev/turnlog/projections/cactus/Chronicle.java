package dev.turnlog.projections.cactus;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostView;
import dev.turnlog.schemas.cactus.SettingsChanged;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.SnapshotAdopted;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a cactus journal, and keeps what a host run for one turn needs to know of it. */
public final class Chronicle implements Consumer<Entry> {
  /** What a chronicle must know of the close after which it starts. */
  public record Start(String hash, Snapshot state, CactusSettings settings, boolean shadowed) {}

  /** A turn's close, and whether the original add-on was in charge of that turn. */
  public record Close(int turn, boolean shadowed) {}

  private final int turn;
  private final GalaxyHistory galaxies = new GalaxyHistory();
  private final NavigableMap<Long, Entry> news = new TreeMap<>();
  private final NavigableSet<Long> closes = new TreeSet<>(Set.of(0L));
  private final NavigableMap<Long, Snapshot> states = new TreeMap<>();
  private final Set<String> statesSeen = new HashSet<>();
  private final NavigableMap<Long, CactusSettings> settings = new TreeMap<>();
  private final NavigableMap<Long, Close> earlierCloses = new TreeMap<>();
  private final Set<String> closeHashes = new HashSet<>();
  private int rulesVersion;
  private boolean shadowed;
  private @Nullable TurnResult result;
  private @Nullable ScoredTurn scored;
  private @Nullable Snapshot state;
  private @Nullable StandingsPublished standings;
  private boolean adoptedPastTurn;

  /** With a {@code turn} of 0 no turn is looked for, and a journal of any ruleset will do. */
  public Chronicle(int turn) {
    this.turn = turn;
  }

  /**
   * Starts just after an earlier turn's close. {@code galaxy} is the one in force, or the one that
   * the next close will bring.
   */
  public static Chronicle resuming(int turn, int rulesVersion, Galaxy galaxy, Start start) {
    Chronicle chronicle = new Chronicle(turn);
    chronicle.rulesVersion = rulesVersion;
    chronicle.galaxies.startWith(galaxy);
    chronicle.state = start.state();
    chronicle.result = TurnResult.of(start.state());
    chronicle.states.put(0L, start.state());
    chronicle.statesSeen.add(digest(start.state()));
    chronicle.settings.put(0L, start.settings());
    chronicle.shadowed = start.shadowed();
    chronicle.closeHashes.add(start.hash());
    return chronicle;
  }

  @Override
  public void accept(Entry entry) {
    if (entry.input() instanceof CreateGame create) {
      if (turn > 0 && !create.ruleset().equals(Cactus.RULESET))
        throw new BadInputException("this is a game of " + create.ruleset() + ", not of cactus");
      rulesVersion = create.rulesVersion();
      settings.put(
          entry.sequence(),
          entry
              .first(SettingsChanged.class)
              .map(SettingsChanged::after)
              .orElse(CactusOption.defaults()));
    }
    galaxies.follow(entry);
    if (ScoredTurn.isNews(entry)) news.put(entry.sequence(), entry);
    for (Event event : entry.events()) {
      if (event instanceof GameResumed resumed) rulesVersion = resumed.rulesVersion();
      if (event instanceof TurnRehosted rehosted) forget(rehosted.voided().firstSequence());
      if (event instanceof SnapshotAdopted adopted) statesSeen.add(digest(adopted.snapshot()));
      if (event instanceof TurnAdopted adopted && adopted.turn() >= turn) adoptedPastTurn = true;
      if (event instanceof TurnClosed closed) close(entry, closed.turn());
      if (event instanceof StandingsPublished published && published.turn() == turn) {
        standings = published;
        if (scored != null) scored = scored.amendedBy(entry);
      }
      if (event instanceof HostView view) {
        state = view.snapshot();
        statesSeen.add(digest(view.snapshot()));
      }
    }
    TurnResult.in(entry)
        .ifPresent(
            left -> {
              result = left;
              shadowed = Shadowing.holdsAfter(entry.input(), shadowed);
              if (left.state().turn() < turn) states.put(entry.sequence(), left.state());
            });
  }

  /** The turn's close that counts, if it has one. */
  public Optional<ScoredTurn> scoredTurn() {
    return Optional.ofNullable(scored);
  }

  /** The turn's standings, with any corrections made since. */
  public Optional<StandingsPublished> standings() {
    return Optional.ofNullable(standings);
  }

  /** What cactus.hst should hold now. */
  public Optional<Snapshot> state() {
    return Optional.ofNullable(state);
  }

  /** The last close, correction or adoption, as its maker had it. */
  public Optional<TurnResult> lastResult() {
    return Optional.ofNullable(result);
  }

  /** Those that the turn was scored with, or else the last before it. */
  public Optional<CactusSettings> settings() {
    return Optional.ofNullable(settings.lastEntry()).map(Map.Entry::getValue);
  }

  /** Whether the original add-on is in charge at the journal's end. */
  public boolean isShadowed() {
    return shadowed;
  }

  /** The last close that counts, of that turn or an earlier one, and of none after this run's. */
  public Optional<Close> lastCloseUpTo(int last) {
    return earlierCloses.descendingMap().values().stream()
        .filter(close -> close.turn() <= last)
        .findFirst();
  }

  /** Whether the original add-on was in charge of this turn, or else of the last before it. */
  public boolean turnWasShadowed() {
    return lastCloseUpTo(turn).map(Close::shadowed).orElse(shadowed);
  }

  /** Whether a close with this hash has been followed, be it void or not. */
  public boolean hasClose(String hash) {
    return closeHashes.contains(hash);
  }

  /** Whether the turn was scored elsewhere, and came into this journal with an adopted state. */
  public boolean turnWasAdopted() {
    return adoptedPastTurn && scored == null;
  }

  /** Whether cactus.hst has ever rightly held this, so that nothing is lost by replacing it. */
  public boolean knows(Snapshot snapshot) {
    return statesSeen.contains(digest(snapshot));
  }

  private void forget(long fromSequence) {

    news.tailMap(fromSequence).clear();
    closes.tailSet(fromSequence).clear();
    states.tailMap(fromSequence).clear();
    settings.tailMap(fromSequence).clear();
    earlierCloses.tailMap(fromSequence).clear();
    if (scored != null && scored.closing().sequence() >= fromSequence) scored = null;
  }

  private void close(Entry entry, int number) {

    closeHashes.add(entry.hash());
    if (number <= turn) {
      settings.put(entry.sequence(), Cactus.closeIn(entry.input()).orElseThrow().settings());
      earlierCloses.put(
          entry.sequence(), new Close(number, Shadowing.holdsAfter(entry.input(), shadowed)));
    }
    if (number < turn) adoptedPastTurn = false;
    if (number == turn) {
      scored =
          new ScoredTurn(
              entry,
              galaxies.inForce(),
              List.copyOf(news.tailMap(closes.last()).values()),
              rulesVersion,
              Optional.ofNullable(states.lastEntry()).map(Map.Entry::getValue),
              entry);
    }
    closes.add(entry.sequence());
  }

  private static String digest(Snapshot snapshot) {
    return Sha256.hex(CactusHst.encode(snapshot));
  }
}
