package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.cactus.SampleDirectory;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.schemas.cactus.Cactus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The same questions to a service whose games have had 100 turns, and to one with 1,000. */
final class AgeBench {
  private static final int GAMES = 5;
  private static final int REQUESTS = 300;
  private static final int HOST_RUNS = 9;
  private static final int RESTARTS = 3;

  private record Site(ServeProcess serve, int turns, SampleGame hosted, Path directory) {}

  /** One attempt at a piece of work; {@code round} counts from 0. */
  private interface Work {
    double millis(Site site, int round) throws IOException, InterruptedException;
  }

  private final Site young;
  private final Site old;

  private AgeBench(Site young, Site old) {
    this.young = young;
    this.old = old;
  }

  static List<Figure> run(Path launcher, Path scratch) throws Exception {
    try (ServeProcess young = new ServeProcess(launcher, scratch.resolve("young"));
        ServeProcess old = new ServeProcess(launcher, scratch.resolve("old"))) {
      return new AgeBench(play(young, 100, scratch), play(old, 1000, scratch)).figures();
    }
  }

  private static Site play(ServeProcess serve, int turns, Path scratch)
      throws IOException, InterruptedException {
    Workload.produce(serve.backend(), 0, GAMES, turns);
    serve.awaitTurns(0, GAMES, turns);
    SampleGame hosted = Workload.game(GAMES - 1);
    for (int turn = 0; turn < turns; turn++) hosted.nextTurn();
    return new Site(serve, turns, hosted, scratch.resolve("directory-" + turns));
  }

  private List<Figure> figures() throws Exception {
    return List.of(
        compare(
            "A player's page",
            1.5,
            REQUESTS,
            (site, round) -> get(site, "/games/game-0/players/" + player(round))),
        compare(
            "One turn's ledger",
            1.5,
            REQUESTS,
            (site, round) ->
                get(
                    site,
                    "/api/games/game-0/players/%s/ledger?turn=%s"
                        .formatted(player(round), turn(site, round)))),
        compare(
            "One turn's standings",
            1.5,
            REQUESTS,
            (site, round) -> get(site, "/api/games/game-0/standings/" + turn(site, round))),
        compare("Audit status", 1.5, REQUESTS, AgeBench::auditAfterCommand),
        compare("host --server", 1.5, HOST_RUNS, AgeBench::hostNextTurn),
        compare("Ready after kill -9", 2, RESTARTS, AgeBench::restart));
  }

  /** A third as many rounds again warm up. */
  private Figure compare(String name, double limit, int rounds, Work work) throws Exception {
    return Comparison.ofMedians(
            rounds / 3,
            rounds,
            round -> work.millis(old, round),
            round -> work.millis(young, round))
        .to("at turn 100", name + ", turn 1,000", "%.1f ms", limit);
  }

  private static double get(Site site, String path) {
    long start = System.nanoTime();
    site.serve().send("GET", path, "").join();
    return Timing.millisSince(start);
  }

  private static double auditAfterCommand(Site site, int round) {
    command(site, 1, round);
    return get(site, "/api/games/game-1/audit");
  }

  private static double hostNextTurn(Site site, int round)
      throws IOException, InterruptedException {
    SampleDirectory.write(site.directory(), site.hosted().galaxy(), site.hosted().nextTurn());
    return Timing.millisToRun(
        site.serve()
            .client("host", "-i", site.directory().toString(), "--game", site.hosted().id()));
  }

  /** The kill follows a write to each game, so that no store is at rest. */
  private static double restart(Site site, int round) throws IOException, InterruptedException {
    for (int game = 0; game < GAMES; game++) command(site, game, round);
    site.serve().kill();
    return 1000 * site.serve().secondsToStart();
  }

  private static void command(Site site, int game, int round) {
    site.serve().command(game, player(round), site.turns() + 1, "build " + (1 + round)).join();
  }

  private static int player(int round) {
    return 1 + round % Cactus.PLAYERS;
  }

  /** Spread over the whole game, so that no cache of recent turns can flatter the figure. */
  private static int turn(Site site, int round) {
    return 1 + round * 37 % site.turns();
  }
}
