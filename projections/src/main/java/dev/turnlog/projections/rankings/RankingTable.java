package dev.turnlog.projections.rankings;

import dev.turnlog.schemas.Placing;
import dev.turnlog.schemas.ResultEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One ruleset's people, best first, by so many finished games. */
public record RankingTable(int games, List<RankedPerson> people) {
  /**
   * One line of a ranking.
   *
   * @param rank 1 being the best; people who are level share one
   * @param rating mu less three times sigma, by which the table is ordered
   * @param mu the estimate of the person's strength
   * @param sigma how uncertain that is
   * @param won the games in which they came first, and ahead of somebody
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
      long best) {}

  private static final Comparator<Career> BETTER_FIRST =
      Comparator.<Career>comparingDouble(career -> career.skill().rating())
          .thenComparingInt(Career::won)
          .thenComparingLong(Career::best)
          .reversed();

  /** The same results give the same table, in whichever order they have come. */
  static RankingTable of(List<ResultEvent> results) {
    Map<String, Career> careers = new TreeMap<>();
    results.stream()
        .sorted(
            Comparator.comparingLong(ResultEvent::atEpochMillis).thenComparing(ResultEvent::game))
        .forEach(result -> count(result, careers));
    List<Career> order = careers.values().stream().sorted(BETTER_FIRST).toList();
    List<RankedPerson> lines = new ArrayList<>();
    for (int i = 0; i < order.size(); i++) {
      boolean level = i > 0 && BETTER_FIRST.compare(order.get(i - 1), order.get(i)) == 0;
      lines.add(line(level ? lines.get(i - 1).rank() : i + 1, order.get(i)));
    }
    return new RankingTable(results.size(), lines);
  }

  /**
   * A person with several seats counts by the best. Whoever is no person is a newcomer each time.
   */
  private static void count(ResultEvent result, Map<String, Career> careers) {
    Set<String> seen = new HashSet<>();
    List<Placing> places =
        result.places().stream()
            .filter(place -> place.person() == null || seen.add(place.person()))
            .toList();
    List<Skill> skills =
        Skill.after(
            places.stream()
                .map(place -> new Skill.Finisher(skillOf(place, careers), place.rank()))
                .toList());
    boolean decided = places.stream().anyMatch(place -> place.rank() > 1);
    for (int i = 0; i < places.size(); i++) {
      Placing place = places.get(i);
      String person = place.person();
      if (person == null) continue;
      Career before = careers.getOrDefault(person, Career.before(person, place));
      // Some rules keep all seats level until their end, so a draw may be a game that was given up.
      Skill skill = decided ? skills.get(i) : before.skill();
      careers.put(person, before.after(place, decided && place.rank() == 1, skill));
    }
  }

  private static Skill skillOf(Placing place, Map<String, Career> careers) {
    return Optional.ofNullable(place.person())
        .map(careers::get)
        .map(Career::skill)
        .orElse(Skill.NEWCOMER);
  }

  private static RankedPerson line(int rank, Career career) {
    Skill skill = career.skill();
    return new RankedPerson(
        rank,
        career.person(),
        career.name(),
        skill.rating(),
        skill.mu(),
        skill.sigma(),
        career.played(),
        career.won(),
        career.best());
  }

  public List<RankedPerson> lines(int after, int limit) {
    return people.stream().skip(Math.max(0, after)).limit(limit).toList();
  }

  /** The {@code after} of the lines that follow those; null if none do. */
  public @Nullable Integer next(int after, int limit) {
    return (long) after + limit < people.size() ? after + limit : null;
  }
}
