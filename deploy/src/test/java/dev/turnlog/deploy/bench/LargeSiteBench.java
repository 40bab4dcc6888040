package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.League;
import dev.turnlog.deploy.Visit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sites with 1,000 and with 10,000 finished games, and the same few that still run. */
final class LargeSiteBench {
  private static final int RUNNING_GAMES = 5;
  private static final int REQUESTS = 60;

  /** A cost that should not grow may be so much higher, since the runs are minutes apart. */
  private static final double FLAT = 1.5;

  /** Likewise, for a cost that may grow with the site. */
  private static final double LINEAR = 12;

  private enum Measure {
    RESTORE("Restore", "%.0f s", LINEAR),
    BACKUP("Backup", "%.1f s", LINEAR),
    RESTART("Restart", "%.1f s", LINEAR),
    IDLE("Idle CPU", "%.1f%%", FLAT),
    HOST_PAGE("The host's page", "%.1f ms", FLAT),
    PEOPLE("The host's list of people", "%.1f ms", FLAT),
    OWN_GAMES("A person's games", "%.1f ms", FLAT),
    RANKINGS("The rankings", "%.1f ms", FLAT),
    NEW_RANKINGS("Those after a finish", "%.1f ms", FLAT),
    MEMORY("Memory", "%.0f MB", LINEAR);

    final String words;
    final String unit;
    final double growth;

    Measure(String words, String unit, double growth) {
      this.words = words;
      this.unit = unit;
      this.growth = growth;
    }
  }

  private LargeSiteBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    Path small = LargeBackup.write(1000, scratch.resolve("small"));
    Path large = LargeBackup.write(10_000, scratch.resolve("large"));
    List<Map<Measure, Double>> runs = new ArrayList<>();
    for (Path launcher : List.of(builds.current(), builds.release()))
      for (Path backup : List.of(small, large)) {
        runs.add(measure(launcher, backup, scratch.resolve("site-" + runs.size())));
        System.err.printf(
            "%s of 4 sites are measured: %s%n", runs.size(), runs.get(runs.size() - 1));
      }
    return Stream.of(Measure.values())
        .map(measure -> figure(measure, runs.stream().map(run -> run.get(measure)).toList()))
        .toList();
  }

  private static Figure figure(Measure measure, List<Double> values) {
    double growth = values.get(1) / values.get(0);
    return Figure.of(
        measure.words + ", 10,000 games",
        "ratio " + measure.growth + " or less",
        growth <= measure.growth,
        "UNIT; with 1,000 UNIT; ratio %.2f; the release UNIT and UNIT"
            .replace("UNIT", measure.unit),
        values.get(1),
        values.get(0),
        growth,
        values.get(3),
        values.get(2));
  }

  private static Map<Measure, Double> measure(Path launcher, Path backup, Path folder)
      throws Exception {
    Map<Measure, Double> figures = new EnumMap<>(Measure.class);
    try (ServeProcess site = new ServeProcess(launcher, folder)) {
      Http host = site.host();
      figures.put(
          Measure.RESTORE, Timing.millisToRun(site.client("restore", backup.toString())) / 1000);
      for (int game = 0; game < RUNNING_GAMES; game++) IdleBench.startGame(host, "slow" + game);
      site.awaitRest();
      figures.put(
          Measure.BACKUP,
          Timing.millisToRun(site.client("backup", "-o", folder.resolve("backup").toString()))
              / 1000);
      long peak = site.peakMegabytes();
      site.stop();
      figures.put(Measure.RESTART, site.secondsToStart());
      site.awaitRest();
      figures.put(Measure.IDLE, IdleBench.costOf(site).percentOfACore());

      Visit asHost = Visit.byToken(host);
      Visit asVeteran =
          Visit.byInvitation(
              host.post("/api/people/" + LargeBackup.VETERAN + "/invitation", null)
                  .is(200)
                  .json()
                  .get("link")
                  .asText());
      figures.put(Measure.HOST_PAGE, median(REQUESTS, round -> millisOf(asHost, "/host")));
      figures.put(Measure.PEOPLE, median(REQUESTS, round -> millisOf(asHost, "/host/people")));
      figures.put(Measure.OWN_GAMES, median(REQUESTS, round -> millisOf(asVeteran, "/me")));
      figures.put(
          Measure.RANKINGS, median(REQUESTS, round -> millisOf(asHost, "/rankings/dwarfs")));
      figures.put(
          Measure.NEW_RANKINGS,
          median(
              7,
              round -> {
                IdleBench.startGame(host, "new" + round);
                new League(host).change("new" + round, "state", "finished");
                site.awaitRest();
                return millisOf(asHost, "/rankings/dwarfs");
              }));
      figures.put(Measure.MEMORY, (double) Math.max(peak, site.peakMegabytes()));
    }
    return figures;
  }

  /** As many rounds again warm up. */
  private static double median(int rounds, Comparison.Attempt attempt) throws Exception {
    return Timing.mediansInTurn(rounds, rounds, List.of(attempt))[0];
  }

  private static double millisOf(Visit visit, String page) throws Exception {
    long start = System.nanoTime();
    visit.get(page).is(200);
    return Timing.millisSince(start);
  }
}
