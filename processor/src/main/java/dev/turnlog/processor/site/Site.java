package dev.turnlog.processor.site;

import dev.turnlog.schemas.site.AccessEnded;
import dev.turnlog.schemas.site.ActNoted;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.LossAccepted;
import dev.turnlog.schemas.site.PersonErased;
import dev.turnlog.schemas.site.RestoreBegun;
import dev.turnlog.schemas.site.RestoreDeclared;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.TokenWithdrawn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fold of the site's log, which every node holds whole. It checks nothing but an entry's place:
 * the node that wrote an entry has decided it against exactly the entries before.
 */
public final class Site {
  /** Why nothing is taken while {@link #isBeingRestored}. */
  public static final String BEING_RESTORED =
      "the site is being restored; if that was cut off, its host must run 'turnlog restore' again";

  /** An entry that names a game, with those of its events that change the game, if any. */
  private record Mention(SiteEntry whole, List<SiteEvent> events) {
    SiteEntry part() {
      return new SiteEntry(
          whole.number(),
          whole.id(),
          whole.previousId(),
          whole.atEpochMillis(),
          whole.byPerson(),
          events);
    }
  }

  private final List<SiteEntry> entries = new ArrayList<>();
  private final Set<String> entryIds = new HashSet<>();
  private final Map<String, GameFacts> games = new ConcurrentHashMap<>();
  private final Map<String, Set<Caller.Seat>> seatsByPerson = new HashMap<>();

  /** Every request of a person asks for their seats. */
  private final Map<String, List<Caller.Seat>> seatLists = new HashMap<>();

  private final Map<String, Set<String>> gamesByPerson = new HashMap<>();
  private final Map<String, List<Mention>> mentionsByGame = new HashMap<>();
  private final Set<String> withdrawnTokens = ConcurrentHashMap.newKeySet();
  private final Map<Caller.Seat, Integer> holderEpochs = new ConcurrentHashMap<>();
  private final Map<Caller.Seat, Long> lastHandovers = new ConcurrentHashMap<>();
  private final People people = new People();
  private final OwnActs ownActs = new OwnActs();
  private final Restores restores = new Restores();
  private volatile boolean restoring;
  private volatile @Nullable SiteEntry lastRestore;

  /** The number of the last entry. */
  public synchronized long head() {
    return entries.size();
  }

  /** What the next entry must follow. Before the first, that is one with the number 0 and no id. */
  public synchronized SiteEntry last() {
    return entries.isEmpty()
        ? new SiteEntry(0, "", "", 0, null, List.of())
        : entries.get(entries.size() - 1);
  }

  public synchronized List<SiteEntry> entriesAfter(long number) {
    return List.copyOf(entries.subList((int) Math.min(number, entries.size()), entries.size()));
  }

  /** Oldest first, each with only its events about that game: one entry may be about all. */
  public synchronized List<SiteEntry> entriesAbout(String game) {
    return changesOf(game).map(Mention::part).toList();
  }

  /** The whole entries that change a game or note an act on it, oldest first. */
  public synchronized List<SiteEntry> historyOf(String game) {
    return mentionsByGame.getOrDefault(game, List.of()).stream().map(Mention::whole).toList();
  }

  /** The whole of an entry, of which a game may have only a part. */
  public synchronized SiteEntry entry(long number) {
    return entries.get((int) number - 1);
  }

  public synchronized boolean hasEntry(String id) {
    return entryIds.contains(id);
  }

  public GameFacts game(String id) {
    return games.getOrDefault(id, GameFacts.NONE);
  }

  /** Whether a restore has begun, and not ended. */
  public boolean isBeingRestored() {
    return restoring;
  }

  /** The entry with which the last restore has ended, or one that is under way has begun. */
  public Optional<SiteEntry> lastRestore() {
    return Optional.ofNullable(lastRestore);
  }

  public Restores restores() {
    return restores;
  }

  public People people() {
    return people;
  }

  /** In games that are not deleted, by game and seat. */
  public synchronized List<Caller.Seat> seatsOf(String person) {
    return seatLists.computeIfAbsent(
        person,
        same ->
            seatsByPerson.getOrDefault(person, Set.of()).stream()
                .filter(seat -> !game(seat.game()).deleted())
                .sorted(Caller.Seat.ORDER)
                .toList());
  }

  /** Those that have ever seated a person. */
  public synchronized List<String> gamesOf(String person) {
    return List.copyOf(gamesByPerson.getOrDefault(person, Set.of()));
  }

  /** Whether the name of somebody who has held one of a game's seats may yet come. */
  public boolean awaitsDetailsIn(String game) {
    return game(game).seatings().stream()
        .anyMatch(seating -> people.awaitsDetails(seating.person()));
  }

  public Caller.Invitee callerFor(Person person) {
    return new Caller.Invitee(
        person.key(), person.name(), seatsOf(person.key()), people.isHost(person.key()));
  }

  /** Whether a person is a host, or has been since the site first knew of a game. */
  public synchronized boolean hasHosted(String person, String game) {
    return people.hasBeenHostSince(
        person, changesOf(game).findFirst().map(first -> first.whole().number()).orElse(0L));
  }

  OwnActs ownActs() {
    return ownActs;
  }

  /** The last entry with which a seat has changed hands; 0 if it never has. */
  long lastHandoverOf(Caller.Seat seat) {
    return lastHandovers.getOrDefault(seat, 0L);
  }

  /** How often a seat has changed hands, or been left by a holder who was erased. */
  public synchronized int holderEpochOf(Caller.Seat seat) {
    return holderEpochs.getOrDefault(seat, 0);
  }

  public boolean isWithdrawn(String tokenHash) {
    return withdrawnTokens.contains(tokenHash);
  }

  /**
   * To be called with every record of the site topic, in order. Returns the games that it changed.
   */
  public synchronized Set<String> apply(SiteEntry entry) {
    if (entry.number() != head() + 1 || !entry.previousId().equals(last().id())) return Set.of();
    ownActs.note(entry, people);
    // The clock must not see a game continued, and only then its new deadline.
    Map<String, GameFacts> changed = new HashMap<>();
    Map<String, List<SiteEvent>> eventsByGame = new HashMap<>();
    for (SiteEvent event : entry.events()) {
      if (event instanceof SiteEvent.OfGame ofGame) {
        GameFacts before = changed.getOrDefault(ofGame.game(), game(ofGame.game()));
        if (event instanceof SeatTaken seating) reseat(before, seating, entry);
        changed.put(ofGame.game(), before.after(entry, ofGame));
        eventsByGame.computeIfAbsent(ofGame.game(), first -> new ArrayList<>()).add(event);
      }
      if (event instanceof ActNoted noted && noted.game() != null)
        eventsByGame.computeIfAbsent(noted.game(), first -> new ArrayList<>());
      if (event instanceof SiteEvent.OfPerson ofPerson) people.apply(entry.number(), ofPerson);
      if (event instanceof PersonErased erased)
        seatsOf(erased.person()).forEach(seat -> handOver(seat, entry));
      if (event instanceof RestoreDeclared declared) restores.apply(declared, entry);
      if (event instanceof LossAccepted) restores.countLoss();
      if (event instanceof AccessEnded) people.endAccess(entry);
      if (event instanceof TokenWithdrawn token) withdrawnTokens.add(token.hash());
    }
    games.putAll(changed);
    eventsByGame.forEach((game, events) -> file(game, entry, events));
    // Only now, when the timers that end a restore are in force.
    if (Backup.isRestoreNote(entry)) {
      restoring = entry.events().get(0) instanceof RestoreBegun;
      lastRestore = entry;
    }
    entries.add(entry);
    entryIds.add(entry.id());
    return changed.keySet();
  }

  private Stream<Mention> changesOf(String game) {
    return mentionsByGame.getOrDefault(game, List.of()).stream()
        .filter(mention -> !mention.events().isEmpty());
  }

  private void file(String game, SiteEntry entry, List<SiteEvent> events) {
    mentionsByGame
        .computeIfAbsent(game, first -> new ArrayList<>(4))
        .add(new Mention(entry, List.copyOf(events)));
    game(game).seatings().forEach(seating -> seatLists.remove(seating.person()));
  }

  private void handOver(Caller.Seat seat, SiteEntry entry) {
    holderEpochs.merge(seat, 1, Integer::sum);
    lastHandovers.put(seat, entry.number());
  }

  private void reseat(GameFacts before, SeatTaken seating, SiteEntry entry) {
    Caller.Seat seat = new Caller.Seat(seating.game(), seating.player());
    handOver(seat, entry);
    Optional<String> former = before.seating(seating.player()).map(SeatTaken::person);
    former.map(seatsByPerson::get).ifPresent(held -> held.remove(seat));
    former.ifPresent(seatLists::remove);
    seatLists.remove(seating.person());
    if (seating.person() == null) return;
    seatsByPerson.computeIfAbsent(seating.person(), person -> new HashSet<>()).add(seat);
    gamesByPerson.computeIfAbsent(seating.person(), person -> new HashSet<>()).add(seat.game());
  }
}
