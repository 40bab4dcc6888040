package dev.turnlog.projections.pages;

import static java.util.stream.Collectors.joining;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.projections.query.GameFilter;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.NaturalOrder;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.SeatTaken;
import io.micronaut.core.util.SupplierUtil;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games in the orders in which pages list them, so that only a search for a name goes through
 * them all. It catches up with the changed games when it is asked.
 */
@Singleton
public final class GameCatalog {
  private static final long NOT_OVER = Long.MAX_VALUE;

  /** Titles need not differ, but ids do. */
  private static final Comparator<Card> BY_TITLE =
      Comparator.comparing(Card::titleKey).thenComparing(Card::game);

  private static final Comparator<Card> LAST_FINISHED_FIRST =
      Comparator.comparingLong(Card::finishedEpochMillis).reversed().thenComparing(BY_TITLE);

  /** Some games' ids; {@code count} is how many fit on all pages. */
  record Found(List<String> games, int count) {}

  private record Shelf(GameState state, String ruleset) {}

  /**
   * @param holders the keys of the people who have its seats
   * @param publicNames worked out once; they are all the names of a game that is over
   */
  private record Card(
      String game,
      String titleKey,
      Shelf shelf,
      long finishedEpochMillis,
      List<String> holders,
      Supplier<String> publicNames) {
    /** One that only marks a place in an order. */
    static Card at(String game, long finishedEpochMillis) {
      return new Card(
          game,
          NaturalOrder.keyOf(game),
          new Shelf(GameState.FINISHED, ""),
          finishedEpochMillis,
          List.of(),
          () -> "");
    }
  }

  private final GameDescriptions site;
  private final Set<String> changed = ConcurrentHashMap.newKeySet();
  private final Map<String, Card> cards = new HashMap<>();
  private final Map<Shelf, NavigableSet<Card>> shelves = new HashMap<>();
  private final Map<String, NavigableSet<Card>> byHolder = new HashMap<>();

  GameCatalog(GameDescriptions site) {
    this.site = site;
    site.games().onChange(changed::add);
    changed.addAll(site.games().ids());
  }

  /** Those that the site has games of. */
  synchronized List<String> rulesets() {
    catchUp();
    return shelves.keySet().stream().map(Shelf::ruleset).distinct().sorted().toList();
  }

  /**
   * In the natural order of their titles.
   *
   * @param words folded, a part of the game's or a player's name; empty for any
   * @param after the id of the last game on the page before, or empty
   */
  Found search(GameFilter filter, String words, @Nullable Caller viewer, String after, int limit) {
    if (words.isEmpty()) return page(filter, after, limit);
    // Outside the lock, since anybody may search, and every list would wait.
    List<Card> fitting =
        allOn(filter).stream().filter(card -> namesIn(card, viewer).contains(words)).toList();
    Card start = placeOf(after);
    return found(
        fitting.stream().filter(card -> BY_TITLE.compare(card, start) > 0), limit, fitting.size());
  }

  private synchronized Found page(GameFilter filter, String after, int limit) {
    List<NavigableSet<Card>> admitted = shelvesOf(filter);
    Card start = placeOf(after);
    return found(
        admitted.stream().flatMap(shelf -> firstOf(shelf.tailSet(start, false), limit).stream()),
        limit,
        admitted.stream().mapToInt(Set::size).sum());
  }

  private synchronized List<Card> allOn(GameFilter filter) {
    return shelvesOf(filter).stream().flatMap(Set::stream).toList();
  }

  private synchronized Card placeOf(String game) {
    return cards.getOrDefault(game, Card.at(game, 0));
  }

  private List<NavigableSet<Card>> shelvesOf(GameFilter filter) {
    catchUp();
    return shelves.entrySet().stream()
        .filter(shelf -> filter.admits(shelf.getKey().state(), shelf.getKey().ruleset()))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static Found found(Stream<Card> following, int limit, int count) {
    return new Found(following.sorted(BY_TITLE).limit(limit).map(Card::game).toList(), count);
  }

  /** The games in which a person has a seat, and that are not over. */
  synchronized List<String> goingGamesOf(String person) {
    catchUp();
    return gamesOf(person).stream()
        .takeWhile(card -> card.finishedEpochMillis() == NOT_OVER)
        .map(Card::game)
        .toList();
  }

  /** The last first. {@code after} is the id of the last on the page before, or empty. */
  synchronized List<String> finishedGamesOf(String person, String after, int limit) {
    catchUp();
    Card start =
        Stream.ofNullable(cards.get(after))
            .filter(card -> card.finishedEpochMillis() != NOT_OVER)
            .findAny()
            .orElse(Card.at("", NOT_OVER - 1));
    return firstOf(gamesOf(person).tailSet(start, false), limit).stream().map(Card::game).toList();
  }

  /** A stream would count a tail of the set before it began. */
  private static List<Card> firstOf(Set<Card> ordered, int limit) {
    List<Card> first = new ArrayList<>();
    for (Card card : ordered) {
      if (first.size() == limit) break;
      first.add(card);
    }
    return first;
  }

  private NavigableSet<Card> gamesOf(String person) {
    return byHolder.getOrDefault(person, new TreeSet<>(LAST_FINISHED_FIRST));
  }

  private String namesIn(Card card, @Nullable Caller viewer) {
    return card.finishedEpochMillis() == NOT_OVER
        ? namesIn(card.game(), viewer)
        : card.publicNames().get();
  }

  /** A line each, so that no search finds the end of one with the start of the next. */
  private String namesIn(String id, @Nullable Caller viewer) {
    GameDescription game =
        site.games().status(id).map(known -> site.of(known, viewer)).orElse(null);
    if (game == null) return "";
    return NaturalOrder.folded(
        Stream.concat(
                Stream.of(game.game(), game.title(), Names.ofRuleset(game.ruleset())),
                game.seats().stream().map(seat -> Names.of(game, seat.player())))
            .collect(joining("\n")));
  }

  private void catchUp() {
    for (String game : List.copyOf(changed)) {
      changed.remove(game);
      remove(game);
      site.games().status(game).filter(known -> !known.facts().deleted()).ifPresent(this::add);
    }
  }

  private void add(GameStatus game) {
    String id = game.game();
    String title = game.facts().title();
    Card card =
        new Card(
            game.game(),
            NaturalOrder.keyOf(title.isEmpty() ? game.game() : title),
            new Shelf(game.state(), game.journal().ruleset()),
            game.isOver()
                ? game.finishedEpochMillis(
                    site.site().entriesAbout(game.game()), game.turn().openedEpochMillis())
                : NOT_OVER,
            IntStream.rangeClosed(1, game.seats())
                .boxed()
                .flatMap(player -> game.facts().seating(player).map(SeatTaken::person).stream())
                .distinct()
                .toList(),
            SupplierUtil.memoized(() -> namesIn(id, null)));
    cards.put(card.game(), card);
    shelves.computeIfAbsent(card.shelf(), first -> new TreeSet<>(BY_TITLE)).add(card);
    for (String person : card.holders())
      byHolder.computeIfAbsent(person, first -> new TreeSet<>(LAST_FINISHED_FIRST)).add(card);
  }

  private void remove(String game) {

    Card card = cards.remove(game);
    if (card == null) return;
    shelves.computeIfPresent(card.shelf(), (shelf, all) -> without(card, all));
    for (String person : card.holders())
      byHolder.computeIfPresent(person, (same, all) -> without(card, all));
  }

  private static @Nullable NavigableSet<Card> without(Card card, NavigableSet<Card> all) {
    all.remove(card);
    return all.isEmpty() ? null : all;
  }
}
