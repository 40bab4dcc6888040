package dev.turnlog.deploy.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.League;
import dev.turnlog.deploy.PostOffice;
import dev.turnlog.deploy.site.Receiver;
import dev.turnlog.schemas.cactus.Cactus;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** The peak resident size of the embedded service, with its broker and RocksDB. */
final class MemoryBench {
  private static final int GAMES = 50;
  private static final int TURNS = 100;
  private static final int READERS = 20;
  private static final int GAMES_AT_ONCE = 250;

  private MemoryBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    long ours = peakWithMail(builds.current(), scratch.resolve("ours"));
    long release = peakAlone(builds.release(), scratch.resolve("old"), GAMES, TURNS);
    return List.of(
        Figure.of(
            "Memory, 50 games of 100 turns",
            "under 512 MB",
            ours < 512,
            "%d MB with mail, a webhook and %d readers; the release without them %d MB",
            ours,
            READERS,
            release));
  }

  static List<Figure> atScale(Path launcher, Path scratch) throws Exception {
    long peak = peakAlone(launcher, scratch, 10_000, 10);
    return List.of(
        Figure.of(
            "Memory, 10,000 games of 10 turns", "under 2,048 MB", peak < 2048, "%d MB", peak));
  }

  private static long peakAlone(Path launcher, Path folder, int games, int turns) throws Exception {
    try (ServeProcess site = new ServeProcess(launcher, folder)) {
      for (int first = 0; first < games; first += GAMES_AT_ONCE)
        Workload.produce(
            site.backend(),
            first,
            Math.min(GAMES_AT_ONCE, games - first),
            turns,
            Workload::nextTurnFromFiles);
      site.awaitTurns(0, games, turns);
      return site.peakMegabytes();
    }
  }

  private static long peakWithMail(Path launcher, Path folder) throws Exception {
    try (PostOffice post = new PostOffice();
        Receiver receiver = new Receiver()) {
      post.open();
      try (ServeProcess site = new ServeProcess(launcher, folder, post.flags())) {
        seatPeople(site);

        site.host().send("PUT", "/api/webhooks/all", Map.of("url", receiver.url())).is(200);
        List<AtomicInteger> readers = new ArrayList<>();
        for (int i = 0; i < READERS; i++) readers.add(countVotesOfLastTurn(site.host()));

        Workload.produce(site.backend(), 0, GAMES, TURNS, Workload::nextTurnFromFiles);
        site.awaitTurns(0, GAMES, TURNS);
        while (readers.stream().anyMatch(count -> count.get() < GAMES)) Thread.sleep(1000);
        for (int game = 0; game < GAMES; game++)
          while (post.subjectsOf(personOf(game, 1)).stream()
              .noneMatch(subject -> subject.endsWith("turn " + TURNS))) Thread.sleep(1000);
        assertThat(receiver.calls).isNotEmpty();
        return site.peakMegabytes();
      }
    }
  }

  /** Every seat has a person of its own. */
  private static void seatPeople(ServeProcess site) throws Exception {
    Workload.produce(site.backend(), 0, GAMES, 0);
    site.awaitTurns(0, GAMES, 0);
    League league = new League(site.host());
    for (int game = 0; game < GAMES; game++)
      for (int player = 1; player <= Cactus.PLAYERS; player++) {
        league.add(personOf(game, player), "Player " + player + " of game " + game);
        league.seat("game-" + game, player, personOf(game, player));
      }
  }

  private static String personOf(int game, int player) {
    return "p" + game + "-" + player;
  }

  /** Reads the whole feed. Each turn of a game ends with one event of its votes. */
  private static AtomicInteger countVotesOfLastTurn(Http host) throws IOException {
    AtomicInteger count = new AtomicInteger();
    var unused =
        Http.CLIENT
            .sendAsync(
                host.request("GET", "/api/events", null).build(),
                HttpResponse.BodyHandlers.ofLines())
            .thenAcceptAsync(
                feed ->
                    feed.body()
                        .filter(
                            line ->
                                line.contains("\"tally\"")
                                    && line.contains("\"turn\":" + TURNS + ","))
                        .forEach(line -> count.incrementAndGet()),
                reading -> {
                  Thread reader = new Thread(reading);
                  reader.setDaemon(true);
                  reader.start();
                });
    return count;
  }
}
