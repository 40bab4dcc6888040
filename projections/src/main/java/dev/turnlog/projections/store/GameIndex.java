package dev.turnlog.projections.store;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.OpenTurn;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.streams.state.KeyValueStore;

/** One copy of one game in the store, and how an entry is filed there. */
record GameIndex(KeyValueStore<String, byte[]> store, KeySpace<SealedEntry> entries, String name) {
  Optional<JournalHead> head() {
    return KeySpace.HEAD.get(store, name, 0);
  }

  /** {@code head} is the present one, which the entry follows. Returns the new one. */
  JournalHead append(JournalHead head, SealedEntry sealed, long appendedEpochMillis) {
    Entry entry = sealed.entry();
    entries.put(store, name, entry.sequence(), sealed);
    sealed.scores().ifPresent(scores -> KeySpace.SCORES.put(store, name, entry.sequence(), scores));
    JournalHead next =
        index(head, entry, Summaries.after(head.summary(), entry, appendedEpochMillis));
    if (Summaries.changesSummary(entry))
      lastMilestone(head).ifPresent(previous -> new TurnLookups(store, name).add(previous, sealed));
    if (OpenTurns.dependOn(next.summary().ruleset(), entry)) {
      OpenTurn before = head.sequence() == 0 ? OpenTurns.guess(next.summary()) : turnAt(head);
      GameView view = new GameView(store, entries, name, next);
      KeySpace.OPEN_TURN.put(
          store,
          name,
          0,
          OpenTurns.after(before, next.summary(), entry, view::world, appendedEpochMillis));
    }
    // Last, so that a query that sees the head finds all that it promises.
    KeySpace.HEAD.put(store, name, 0, next);
    return next;
  }

  /**
   * Makes the next lookups that an older release left unmade, so many at most. Returns how many it
   * made.
   */
  int addMissingLookups(int limit) {
    Optional<JournalHead> head = head();
    if (head.isEmpty() || lastMilestone(head.get()).isPresent()) return 0;
    Milestone last =
        KeySpace.MILESTONES
            .floor(store, name, head.get().sequence())
            .map(Map.Entry::getValue)
            .orElse(Milestone.START);
    int made = 0;
    for (long next = last.sequence() + 1; made < limit && next <= head.get().sequence(); next++) {
      Optional<SealedEntry> sealed = entries.get(store, name, next);
      if (sealed.isEmpty()) break; // only a rebuild can mend this copy
      if (Summaries.changesSummary(sealed.get().entry())) {
        last = new TurnLookups(store, name).add(last, sealed.get());
        made++;
      }
    }
    return made;
  }

  /** {@code head} is the present one. */
  OpenTurn turnAt(JournalHead head) {
    return new GameView(store, entries, name, head).turnState();
  }

  /** Empty while the lookups lag behind the entries. */
  private Optional<Milestone> lastMilestone(JournalHead head) {
    return head.sequence() == 0
        ? Optional.of(Milestone.START)
        : KeySpace.MILESTONES.get(store, name, head.summary().sequence());
  }

  private JournalHead index(JournalHead head, Entry entry, GameSummary summary) {
    Optional<TurnClosed> closed = entry.first(TurnClosed.class);
    if (closed.isEmpty())
      return new JournalHead(
          entry.sequence(), entry.hash(), head.lastClose(), head.lastWorld(), summary);

    int turn = closed.get().turn();
    SortedMap<Long, TurnIndex> voided =
        entry.first(TurnRehosted.class).isPresent()
            ? KeySpace.TURNS.from(store, name, turn, Integer.MAX_VALUE)
            : new TreeMap<>();
    TurnIndex earlier =
        voided.isEmpty()
            ? new TurnIndex(head.lastClose(), entry.sequence(), 0, head.lastWorld(), 0)
            : requireNonNull(voided.get(voided.firstKey()));
    KeySpace.TURNS.put(
        store,
        name,
        turn,
        new TurnIndex(
            earlier.previousClose(),
            earlier.firstClose(),
            entry.sequence(),
            earlier.worldBefore(),
            summary.rulesVersion()));
    voided.tailMap(turn + 1L).keySet().forEach(later -> KeySpace.TURNS.delete(store, name, later));
    long world =
        entry.first(Event.WorldDescribed.class).isPresent()
            ? entry.sequence()
            : earlier.worldBefore();
    return new JournalHead(entry.sequence(), entry.hash(), entry.sequence(), world, summary);
  }
}
