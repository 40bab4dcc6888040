package dev.turnlog.deploy.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** Many games' turns through Kafka, from their inputs until the site shows them. */
final class KafkaBench {
  private static final int GAMES = 40;
  private static final int TURNS = 5;

  private KafkaBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    try (ServeProcess ours = new ServeProcess(builds.current(), scratch.resolve("ours"));
        ServeProcess release = new ServeProcess(builds.release(), scratch.resolve("old"))) {
      return List.of(
          Comparison.ofMedians(
                  4,
                  19,
                  round -> release.frozenDuring(() -> seconds(ours, round)),
                  round -> ours.frozenDuring(() -> seconds(release, round)))
              .toRelease(GAMES * TURNS + " turns through Kafka", "%.2f s", 1.1));
    }
  }

  private static double seconds(ServeProcess site, int round) throws Exception {
    int first = round * GAMES;
    long start = System.nanoTime();
    Workload.produce(site.backend(), first, GAMES, TURNS);
    site.awaitTurns(first, GAMES, TURNS);
    double seconds = Timing.millisSince(start) / 1000;
    // A refused input is cheap, and would flatter the figure.
    for (int game = first; game < first + GAMES; game++)
      assertThat(site.host().get("/api/games/game-" + game).json().get("sequence").asInt())
          .isEqualTo(1 + 21 * TURNS);
    site.awaitRest();
    return seconds;
  }
}
