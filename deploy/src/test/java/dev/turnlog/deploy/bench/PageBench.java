package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.schemas.cactus.Cactus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A player's page of each game, beside the same page of an earlier release. */
final class PageBench {
  private static final int REQUESTS = 400;
  private static final double LIMIT = 1.2;
  private static final List<String> HOSTED = List.of("dwarfs", "raiders", "zerox");

  private PageBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws IOException, InterruptedException {
    try (ServeProcess before = new ServeProcess(builds.release(), scratch.resolve("before"));
        ServeProcess now = new ServeProcess(builds.current(), scratch.resolve("now"))) {
      List<Http> sites = List.of(before.host(), now.host());
      for (Http site : sites) play(site);
      List<Figure> figures = new ArrayList<>(List.of(compare(sites, "cactus")));
      for (String game : HOSTED) figures.add(compare(sites, game));
      return figures;
    }
  }

  private static void play(Http site) throws IOException, InterruptedException {
    SampleGame cactus = new SampleGame("cactus", 1, List.of(), Cactus.PLANETS);
    site.send("PUT", "/api/games/cactus", Map.of("ruleset", "cactus")).is(201);
    for (int turn = 0; turn < 40; turn++) site.playTurn(cactus);
    for (String game : HOSTED) {
      site.send("PUT", "/api/games/" + game, Map.of("ruleset", game, "seed", 1)).is(201);
      for (int turn = 1; turn <= 3; turn++)
        site.post("/api/games/" + game + "/turns/" + turn + "/close", null).is(200);
    }
  }

  /** In turn, so that a busy moment hits both alike. As many rounds again warm up. */
  private static Figure compare(List<Http> sites, String game)
      throws IOException, InterruptedException {
    double[][] millis = new double[2][REQUESTS];
    int[] length = new int[2];
    for (int round = 0; round < 2 * REQUESTS; round++)
      for (int site = 0; site < 2; site++) {
        long start = System.nanoTime();
        length[site] = sites.get(site).get("/games/" + game + "/players/1").is(200).body().length();
        millis[site][round % REQUESTS] = Timing.millisSince(start);
      }
    double time = Timing.median(millis[1]) / Timing.median(millis[0]);
    double size = (double) length[1] / length[0];
    return Figure.of(
        "A player's page, " + game,
        "ratios of " + LIMIT + " or less",
        Math.max(time, size) <= LIMIT,
        "%.1f ms, ratio %.2f; %d KB, ratio %.2f",
        Timing.median(millis[1]),
        time,
        length[1] / 1000,
        size);
  }
}
