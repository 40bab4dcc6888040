package dev.turnlog.projections.rankings;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * What is believed of one player's strength: a normal distribution. Games change it by the
 * Plackett-Luce rule of Weng and Lin (2011, algorithm 4), with that paper's constants.
 */
record Skill(double mu, double sigma) {
  static final Skill NEWCOMER = new Skill(25, 25 / 3.0);

  /** How much one performance strays from a player's strength. */
  private static final double BETA = 25 / 6.0;

  /** One game leaves at least this share of the variance. */
  private static final double KAPPA = 0.0001;

  /** A player's skill before a game, and their place in it. */
  record Finisher(Skill skill, int rank) {}

  /** A strength that the player almost surely has. */
  double rating() {
    return mu - 3 * sigma;
  }

  /** Each player's skill after a game, in the same order. StrictMath gives it on any machine. */
  static List<Skill> after(List<Finisher> game) {
    double scale =
        StrictMath.sqrt(game.stream().mapToDouble(one -> one.skill.variance() + BETA * BETA).sum());
    // By rank, the weight of all who were still in the running for it.
    NavigableMap<Integer, Double> rivals = new TreeMap<>();
    for (Finisher one : game) rivals.merge(one.rank, one.skill.weight(scale), Double::sum);
    double sum = 0;
    for (Map.Entry<Integer, Double> rank : rivals.descendingMap().entrySet()) {
      sum += rank.getValue();
      rank.setValue(sum);
    }
    return game.stream()
        .map(
            one ->
                one.skill.after(
                    scale,
                    rivals.headMap(one.rank, true).values(),
                    game.stream().filter(other -> other.rank == one.rank).count()))
        .toList();
  }

  /** {@code rivals} has a weight for each rank down to the player's, which {@code level} share. */
  private Skill after(double scale, Collection<Double> rivals, long level) {
    double surprise = 1.0 / level;
    double information = 0;
    for (double all : rivals) {
      double chance = weight(scale) / all;
      surprise -= chance;
      information += chance * (1 - chance);
    }
    double shrinkage = StrictMath.pow(sigma / scale, 3) * information;
    return new Skill(
        mu + variance() / scale * surprise,
        sigma * StrictMath.sqrt(Math.max(1 - shrinkage, KAPPA)));
  }

  private double weight(double scale) {
    return StrictMath.exp(mu / scale);
  }

  private double variance() {
    return sigma * sigma;
  }
}
