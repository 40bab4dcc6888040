package dev.turnlog.projections.rankings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What one person has done in the games of one ruleset. */
final class Career {
  private final List<RatedGame> games = new ArrayList<>();
  private Skill skill = Skill.NEWCOMER;
  private int wins;
  private OptionalLong best = OptionalLong.empty();

  /** {@code opponents} have their skills from before the game. */
  RatedGame add(FinishedGame game, Part part, List<Skill.Finisher> opponents) {
    int place = game.placeOf(part);
    // Some rules keep all seats level until their end, so a draw may be a game that was given up.
    Skill earned =
        opponents.stream().allMatch(other -> other.rank() == place)
            ? skill
            : skill.after(place, opponents);
    boolean counts =
        switch (part.role()) {
          case PLAYER -> true;
          case LEFT -> earned.rating() < skill.rating();
          case SUBSTITUTE -> earned.rating() > skill.rating();
        };
    Skill next = counts ? earned : skill;
    boolean won =
        part.role() != Part.Role.LEFT
            && part.rank() == 1
            && opponents.stream().anyMatch(other -> other.rank() > place);
    games.add(new RatedGame(game, part, won, next.rating() - skill.rating(), next.rating()));
    skill = next;
    if (won) wins++;
    if (part.role() != Part.Role.LEFT)
      best = OptionalLong.of(Math.max(part.total(), best.orElse(Long.MIN_VALUE)));
    return games.get(games.size() - 1);
  }

  Skill skill() {
    return skill;
  }

  /** Oldest first. */
  List<RatedGame> games() {
    return games;
  }

  /** Without its rank. Empty once they are erased. */
  Optional<RankingTable.RankedPerson> line() {
    RatedGame last = games.get(games.size() - 1);
    return Optional.ofNullable(last.game().people().get(last.part().key()))
        .map(
            named ->
                new RankingTable.RankedPerson(
                    0,
                    named.person(),
                    named.name(),
                    skill.rating(),
                    skill.mu(),
                    skill.sigma(),
                    games.size(),
                    wins,
                    best.orElse(0)));
  }
}
