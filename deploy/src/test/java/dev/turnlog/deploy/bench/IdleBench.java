package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.League;
import dev.turnlog.deploy.PostOffice;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a site with one slow game costs while nobody plays, and how quickly it wakes and starts. */
final class IdleBench {
  /** Until Java has compiled what an idle site runs. */
  private static final Duration SETTLING = Duration.ofSeconds(30);

  private static final Duration WATCHED = Duration.ofSeconds(30);
  private static final Duration PAUSE = Duration.ofSeconds(4);
  private static final int ROUNDS = 9;

  record Cost(double percentOfACore, double kilobytesPerSecond) {}

  private IdleBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    List<Figure> figures = new ArrayList<>();
    for (boolean withMail : List.of(false, true)) {
      Cost ours = costOfOneGame(builds.current(), scratch.resolve("ours" + withMail), withMail);
      Cost release = costOfOneGame(builds.release(), scratch.resolve("old" + withMail), withMail);
      String mail = withMail ? ", with mail" : "";
      figures.add(
          new Comparison(ours.percentOfACore(), release.percentOfACore())
              .toRelease("Idle CPU" + mail, "%.1f%%", 0.2));
      figures.add(
          new Comparison(ours.kilobytesPerSecond(), release.kilobytesPerSecond())
              .toRelease("Idle disk writes" + mail, "%.1f KB/s", 0.05));
    }
    figures.addAll(waking(builds.current(), scratch.resolve("waking")));
    return figures;
  }

  static List<Figure> restart(Builds builds, Path scratch) throws Exception {
    try (ServeProcess ours = new ServeProcess(builds.current(), scratch.resolve("ours"));
        ServeProcess release = new ServeProcess(builds.release(), scratch.resolve("old"))) {
      for (ServeProcess site : List.of(ours, release)) {
        startGame(site.host(), "slow");
        site.stop();
      }
      return List.of(
          Comparison.ofMedians(
                  0, 5, round -> secondsToStart(ours), round -> secondsToStart(release))
              .toRelease("Restart, until ready", "%.1f s", 0.65));
    }
  }

  /**
   * No other site may run meanwhile, since a core that is kept awake makes each wake-up cheaper.
   */
  static Cost costOf(ServeProcess site) throws Exception {
    Thread.sleep(SETTLING.toMillis());
    Duration cpu = site.cpuTime();
    long bytes = site.bytesWrittenToDisk();
    Thread.sleep(WATCHED.toMillis());
    return new Cost(
        100.0 * site.cpuTime().minus(cpu).toMillis() / WATCHED.toMillis(),
        (double) (site.bytesWrittenToDisk() - bytes) / WATCHED.toMillis());
  }

  /** A game of two people in its second turn, whose deadline is a day away. */
  static void startGame(Http host, String game) throws Exception {
    League league = new League(host);
    host.send(
            "PUT",
            "/api/games/" + game,
            Map.of("ruleset", "dwarfs", "seed", 1, "turnSeconds", 86_400))
        .is(201);
    for (int player = 1; player <= 2; player++) {
      league.add(game + "-" + player, "Player " + player + " of " + game);
      league.seat(game, player, game + "-" + player);
      host.seat(game, player);
    }
    league.turn(game, 1, "close");
    Eventually.holds(
        "its time runs",
        () -> host.get("/api/games/" + game).json().hasNonNull("deadlineEpochMillis"));
  }

  private static Cost costOfOneGame(Path launcher, Path folder, boolean withMail) throws Exception {
    try (PostOffice post = new PostOffice()) {
      post.open();
      try (ServeProcess site =
          new ServeProcess(launcher, folder, withMail ? post.flags() : List.of())) {
        startGame(site.host(), "slow");
        return costOf(site);
      }
    }
  }

  private static double secondsToStart(ServeProcess site) throws Exception {
    double seconds = site.secondsToStart();
    site.stop();
    return seconds;
  }

  private static List<Figure> waking(Path launcher, Path folder) throws Exception {
    try (ServeProcess site = new ServeProcess(launcher, folder)) {
      startGame(site.host(), "slow");
      Workload.produce(site.backend(), 0, 1, 2);
      site.awaitTurns(0, 1, 2);
      Comparison first =
          Comparison.ofMedians(
              0,
              2 * ROUNDS + 1,
              round -> millisOfCommand(site, PAUSE),
              round -> millisOfCommandAmongOthers(site));
      double latest = 0;
      for (int turn = 2; turn < 2 + ROUNDS; turn++)
        latest = Math.max(latest, millisPastDeadline(site.host(), turn));
      return List.of(
          first.to("when busy", "A command after a pause", "%.0f ms", 1.1),
          Figure.of(
              "A turn's close when idle",
              "within 1 s",
              latest < 1000,
              "%.0f ms late at most",
              latest));
    }
  }

  private static double millisOfCommandAmongOthers(ServeProcess site) throws Exception {
    double[] millis = new double[25];
    for (int i = 0; i < millis.length; i++)
      millis[i] = millisOfCommand(site, Duration.ofMillis(20));
    return Timing.median(millis);
  }

  private static double millisOfCommand(ServeProcess site, Duration pause) throws Exception {
    Thread.sleep(pause.toMillis());
    long start = System.nanoTime();
    site.command(0, 1 + (int) (Math.abs(start) % 11), 3, "vote no").join();
    return Timing.millisSince(start);
  }

  /** Nothing asks the site before the deadline. */
  private static double millisPastDeadline(Http host, int turn) throws Exception {
    long deadline = System.currentTimeMillis() + PAUSE.toMillis() + 37L * turn;
    new League(host)
        .change("slow", "deadline", java.time.Instant.ofEpochMilli(deadline).toString());
    Thread.sleep(Math.max(0, deadline - System.currentTimeMillis()));
    while (host.get("/api/games/slow").is(200).json().get("openTurn").asInt() == turn)
      Thread.sleep(10);
    return (double) (System.currentTimeMillis() - deadline);
  }
}
