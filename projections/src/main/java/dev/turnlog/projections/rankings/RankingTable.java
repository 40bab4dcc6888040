package dev.turnlog.projections.rankings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One ruleset's people, best first. The same games give the same table, in whichever order they
 * have come. A game that has finished after all others moves only its own people. Any other change
 * can move all later ratings, so everything is counted again.
 */
public final class RankingTable {
  /**
   * One line of a ranking.
   *
   * @param rank 1 being the best; people who are level share one
   * @param rating mu less three times sigma, by which the table is ordered
   * @param mu the estimate of the person's strength
   * @param sigma how uncertain that is
   * @param won the games in which they came first, and ahead of a person
   * @param best their highest final score
   */
  public record RankedPerson(
      int rank,
      String person,
      String name,
      double rating,
      double mu,
      double sigma,
      int played,
      int won,
      long best) {
    private RankedPerson at(int place) {
      return new RankedPerson(place, person, name, rating, mu, sigma, played, won, best);
    }
  }

  private static final Comparator<RankedPerson> BETTER_FIRST =
      Comparator.comparingDouble(RankedPerson::rating)
          .thenComparingInt(RankedPerson::won)
          .thenComparingLong(RankedPerson::best)
          .reversed();

  private static final Comparator<RankedPerson> ORDER =
      BETTER_FIRST.thenComparing(RankedPerson::person);

  private static final Comparator<FinishedGame> OLDER_FIRST =
      Comparator.comparingLong(FinishedGame::atEpochMillis).thenComparing(FinishedGame::game);

  /**
   * Some lines of the table.
   *
   * @param games how many finished games count
   * @param next the {@code after} of the lines that follow; null if none do
   */
  public record Lines(int games, List<RankedPerson> people, @Nullable Integer next) {}

  /** Counted when the table is next read, so that the thread which brings verdicts never waits. */
  private final Map<String, Optional<FinishedGame>> news = new ConcurrentHashMap<>();

  private final Map<String, FinishedGame> games = new HashMap<>();
  private final Map<String, List<RatedGame>> changesByGame = new HashMap<>();
  private final Map<String, Career> careersByKey = new HashMap<>();

  /** In order, and without their ranks. */
  private final List<RankedPerson> lines = new ArrayList<>();

  private @Nullable FinishedGame latest;

  /** {@code game} is empty if it counts no longer. */
  void note(String id, Optional<FinishedGame> game) {
    news.put(id, game);
  }

  public synchronized Lines lines(int after, int limit) {
    catchUp();
    int first = Math.min(Math.max(0, after), lines.size());
    int end = first + Math.min(limit, lines.size() - first);
    return new Lines(
        games.size(),
        lines.subList(first, end).stream().map(this::ranked).toList(),
        end < lines.size() ? Integer.valueOf(end) : null);
  }

  /** {@code person} is a key. */
  public synchronized Optional<RankedPerson> lineOf(String person) {
    catchUp();
    return Optional.ofNullable(careersByKey.get(person)).flatMap(Career::line).map(this::ranked);
  }

  /** Oldest first. {@code person} is a key. */
  public synchronized List<RatedGame> lastGamesOf(String person, long limit) {
    catchUp();
    List<RatedGame> all =
        Optional.ofNullable(careersByKey.get(person)).map(Career::games).orElse(List.of());
    return List.copyOf(all.subList((int) Math.max(0, all.size() - limit), all.size()));
  }

  /** Best first. */
  synchronized List<RatedGame> changesBy(String game) {
    catchUp();
    return changesByGame.getOrDefault(game, List.of());
  }

  /** Those who are level have the rank of the first among them. */
  private RankedPerson ranked(RankedPerson line) {
    return line.at(placeOf(line, BETTER_FIRST) + 1);
  }

  /** How many lines come before one. */
  private int placeOf(RankedPerson line, Comparator<RankedPerson> order) {
    return -1
        - Collections.binarySearch(lines, line, (one, own) -> order.compare(one, own) < 0 ? -1 : 1);
  }

  private void catchUp() {
    List<FinishedGame> added = new ArrayList<>();
    boolean changesThePast = false;
    for (String id : List.copyOf(news.keySet())) {
      FinishedGame game = requireNonNull(news.remove(id)).orElse(null);
      FinishedGame before = game == null ? games.remove(id) : games.put(id, game);
      if (game != null) added.add(game);
      changesThePast |=
          before != null
              || (game != null && latest != null && OLDER_FIRST.compare(game, latest) < 0);
    }
    if (changesThePast || added.size() > games.size() / 2) countAll();
    else added.stream().sorted(OLDER_FIRST).forEachOrdered(this::countLatest);
  }

  private void countAll() {
    changesByGame.clear();
    careersByKey.clear();
    lines.clear();
    latest = null;
    games.values().stream().sorted(OLDER_FIRST).forEachOrdered(this::count);
    careersByKey.values().forEach(career -> career.line().ifPresent(lines::add));
    lines.sort(ORDER);
  }

  private void countLatest(FinishedGame game) {
    for (RankedPerson line : linesIn(game))
      lines.subList(placeOf(line, ORDER), lines.size()).remove(line);
    count(game);
    for (RankedPerson line : linesIn(game)) lines.add(placeOf(line, ORDER), line);
  }

  private List<RankedPerson> linesIn(FinishedGame game) {
    return game.parts().stream()
        .flatMap(part -> Stream.ofNullable(careersByKey.get(part.key())))
        .flatMap(career -> career.line().stream())
        .toList();
  }

  private void count(FinishedGame game) {
    Function<Part, Career> careerOf =
        part -> careersByKey.computeIfAbsent(part.key(), first -> new Career());
    Map<Part, Skill.Finisher> before =
        game.parts().stream()
            .collect(
                toMap(
                    part -> part,
                    part -> new Skill.Finisher(careerOf.apply(part).skill(), game.placeOf(part))));
    List<RatedGame> changes = new ArrayList<>();
    for (Part part : game.parts())
      changes.add(
          careerOf
              .apply(part)
              .add(game, part, game.opponentsOf(part).stream().map(before::get).toList()));
    changesByGame.put(game.game(), List.copyOf(changes));
    latest = game;
  }
}
