package dev.turnlog.deploy.bench;

import java.nio.file.Path;
import java.util.List;

/** Many games' turns through Kafka, from their inputs until the site shows them. */
final class KafkaBench {
  private static final int GAMES = 40;
  private static final int TURNS = 5;
  private static final int ATTEMPTS = 20;

  private KafkaBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    try (ServeProcess ours = new ServeProcess(builds.current(), scratch.resolve("ours"));
        ServeProcess release = new ServeProcess(builds.release(), scratch.resolve("old"))) {
      return List.of(
          Comparison.ofMedians(
                  3,
                  13,
                  round -> release.frozenDuring(() -> seconds(ours, round)),
                  round -> ours.frozenDuring(() -> seconds(release, round)))
              .toRelease(GAMES * TURNS + " turns through Kafka", "%.2f s", 1.1));
    }
  }

  /**
   * The two inbound topics have no common order, so now and then a close overtakes some commands.
   * Those are refused, which is cheap and would flatter the figure, so that attempt does not count.
   */
  private static double seconds(ServeProcess site, int round) throws Exception {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      int first = (round * ATTEMPTS + attempt) * GAMES;
      long start = System.nanoTime();
      Workload.produce(site.backend(), first, GAMES, TURNS);
      site.awaitTurns(first, GAMES, TURNS);
      double seconds = Timing.millisSince(start) / 1000;
      int entries = 0;
      for (int game = first; game < first + GAMES; game++)
        entries += site.host().get("/api/games/game-" + game).json().get("sequence").asInt();
      site.awaitRest();
      if (entries == GAMES * (1 + 21 * TURNS)) return seconds;
      System.err.printf("a close has overtaken commands on %s; trying again%n", site);
    }
    throw new IllegalStateException("inputs were refused in every attempt");
  }
}
