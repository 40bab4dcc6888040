package dev.turnlog.deploy.node;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.OnKafka;
import dev.turnlog.deploy.SharedSite;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The three hosted games, through the same topics, routes and commands as cactus. */
@OnKafka
class HostedGamesTest {
  private final SharedSite site;
  private final Http host;
  @TempDir Path root;

  HostedGamesTest(SharedSite site) {
    this.site = site;
    this.host = site.host;
  }

  static List<GamePlugin> games() {
    return Plugins.INSTALLED.hosted();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameThroughKafkaEndsAsItDoesLocallyAndIsAuditedAndExplained(GamePlugin game)
      throws Exception {
    String id = game.ruleset();
    new BotGame(site.service, game).play();
    LocalGame local = LocalGame.create(id, id, game.sampleSettings(), 1);
    local.playOut(game.bots(1));
    StandingsPublished end = local.shown().first(StandingsPublished.class).orElseThrow();
    assertThat(
            Http.JSON.treeToValue(
                host.get("/api/games/" + id).json().get("scores"), StandingsPublished.class))
        .isEqualTo(end);

    Path journal = root.resolve("game.avro");
    Cli.run("export", "--server", site.url(), "--game", id, "-o", journal).succeeds();
    Cli.run("audit", journal).succeeds();
    Standing best = end.standings().get(0);
    assertThat(Cli.run("explain", journal, "--player", best.player()).succeeds().out())
        .contains(" has " + best.total() + " point");
    assertThat(host.seat(id, 1).get("/games/" + id + "/players/1").is(200).body())
        .contains("id=\"report\"");
    assertThat(host.as(null).get("/games/" + id).is(200).body()).contains("over");
  }

  @Test
  void aTurnClosesWhenTheOrdersAreInAndTheSeedStaysHidden() throws Exception {
    host.send("PUT", "/api/games/solo", Map.of("ruleset", "raiders", "seed", 987654321987L))
        .is(201);
    Http player = host.seat("solo", 1);
    assertThat(player.post("/api/games/solo/commands", Map.of("turn", 1, "text", "wt; r 5")).body())
        .contains("\"counts\":true");
    Eventually.holds(
        "turn 2 opens",
        () -> player.get("/api/games/solo/players/1/view").json().get("turn").asInt() == 2);

    assertThat(causes("solo")).containsExactly(CloseCause.ORDERS_COMPLETE);
    for (String path :
        List.of(
            "/api/games/solo",
            "/api/games/solo/players/1/view?after=1",
            "/api/games/solo/players/1/ledger",
            "/games/solo/players/1")) {
      assertThat(player.get(path).is(200).body()).doesNotContain("987654321987");
    }
  }

  @Test
  void aDeadlineBecomesAnInput() throws Exception {
    host.send(
            "PUT",
            "/api/games/timed",
            Map.of("ruleset", "dwarfs", "turnSeconds", 1, "settings", Map.of("Turns", 2)))
        .is(201);
    host.post("/api/games/timed/start", null).is(200);
    Eventually.holds(
        "the game ends", () -> host.get("/api/games/timed").json().at("/scores/ended").asBoolean());
    assertThat(causes("timed")).containsExactly(CloseCause.DEADLINE, CloseCause.DEADLINE);
    assertThat(host.get("/api/games/timed").json().get("deadlineEpochMillis").isNull()).isTrue();
  }

  @Test
  void theHostClosesTheOpenTurnOnlyAndCreatingAgainKeepsTheSecretSeed() throws Exception {
    host.send("PUT", "/api/games/manual", Map.of("ruleset", "zerox")).is(201);
    host.send("PUT", "/api/games/manual", Map.of("ruleset", "zerox")).is(200);
    host.post("/api/games/manual/turns/5/close", null).is(422);
    for (String route : List.of("1/close", "2/close", "1/rehost"))
      host.post("/api/games/manual/turns/" + route, null).is(200);

    JsonNode view = host.get("/api/games/manual/players/2/view").json();
    assertThat(view.get("turn").asInt()).isEqualTo(2);
    assertThat(view.at("/facts/agent").asInt()).isEqualTo(2);
    host.get("/api/games/manual/players/60/view").is(404);
  }

  private List<CloseCause> causes(String game) {
    return site.service
        .bean(GameViews.class)
        .find(game)
        .orElseThrow()
        .journal()
        .map(link -> link.entry().input())
        .filter(CloseTurn.class::isInstance)
        .map(close -> ((CloseTurn) close).cause())
        .toList();
  }
}
