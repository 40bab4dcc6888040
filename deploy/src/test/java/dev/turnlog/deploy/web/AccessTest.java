package dev.turnlog.deploy.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.Operator;
import dev.turnlog.deploy.SharedSite;
import dev.turnlog.deploy.Visit;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.wire.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedSite.Resolver.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AccessTest {
  private static final String FORM = "application/x-www-form-urlencoded";

  /**
   * Any other route of the OpenAPI document must be closed to strangers, so a new one is closed
   * until it is listed here.
   */
  private static final Set<String> PUBLIC =
      Set.of(
          "GET /api/games",
          "GET /api/games/{game}",
          "GET /api/games/{game}/standings",
          "GET /api/games/{game}/standings/{turn}",
          "GET /api/games/{game}/scores",
          "GET /api/games/{game}/votes",
          "GET /api/games/{game}/votes/{turn}",
          "GET /api/events",
          "GET /api/rankings/{ruleset}",
          "GET /api/games/{game}/notes",
          "GET /api/games/{game}/notes/{turn}",
          "GET /api/key",
          "GET /api/keys",
          "GET /api/openapi.json",
          "GET /metrics");

  private static final List<String> PRIVATE_PAGES =
      List.of(
          "GET /games/{game}/players/{player}",
          "POST /games/{game}/players/{player}",
          "GET /host",
          "POST /host/token",
          "POST /host/mail",
          "POST /games/{game}/resume",
          "POST /games/{game}/close",
          "POST /games/{game}/players/{player}/token",
          "GET /games/{game}/players/{player}/ledger",
          "GET /games/{game}/manage",
          "GET /games/{game}/ask/delete",
          "GET /games/{game}/seats/{player}",
          "GET /games/{game}/audit",
          "POST /games/{game}/create",
          "POST /games/{game}/state",
          "POST /games/{game}/finish",
          "POST /games/{game}/title",
          "POST /games/{game}/journal",
          "POST /games/{game}/length",
          "POST /games/{game}/deadline",
          "POST /games/{game}/delete",
          "POST /games/{game}/correct",
          "POST /games/{game}/rehost",
          "POST /games/{game}/upgrade",
          "POST /games/{game}/seats",
          "POST /games/{game}/seats/{player}",
          "GET /host/new",
          "POST /host/new",
          "GET /host/auditors",
          "POST /host/auditors",
          "GET /host/people",
          "POST /host/people",
          "GET /host/people/{person}",
          "POST /host/people/{person}",
          "POST /host/people/{person}/invitation",
          "POST /host/people/{person}/signout",
          "GET /host/people/{person}/erase",
          "POST /host/people/{person}/erase");

  private final Http host;
  private final Http owner;

  AccessTest(SharedSite site) throws Exception {
    host = site.host;
    host.play("private", 3);
    host.play("elsewhere", 0);
    owner = host.seat("private", 1);
  }

  @Test
  void everyRouteIsPublicOrClosedToNoTokenAnotherPlayersAndAnotherGames() throws Exception {
    Http otherPlayer = host.seat("private", 2);
    Http otherGame = host.seat("elsewhere", 1);
    assertThat(routes())
        .containsAll(PUBLIC)
        .contains("PATCH /api/games/{game}", "PUT /api/people/{person}", "GET /api/site")
        .hasSizeGreaterThan(45);
    for (String route : routes()) {
      if (route.endsWith("/scores") || route.endsWith("/events"))
        continue; // it never ends; the feed's own test reads it without a token
      List<Integer> statuses =
          List.of(
              status(host.as(null), route),
              status(host.as("tl_made-up"), route),
              status(otherPlayer, route),
              status(otherGame, route));
      assertThat(statuses)
          .as(route)
          .isEqualTo(
              PUBLIC.contains(route) ? List.of(200, 200, 200, 200) : List.of(401, 401, 403, 403));
    }
  }

  @Test
  void aPersonsSessionOpensNoRouteBeyondTheirOwnSeats() throws Exception {
    Operator operator = new Operator(host.base());
    operator.run("person add nosy");
    operator.run("seat assign private 3 --person nosy");
    operator.run("seat assign elsewhere 1 --person nosy");
    Visit person = Visit.byInvitation(operator.run("person invite nosy"));

    person.get("/api/games/private/players/3/ledger").is(200);
    host.as(null).get("/me").is(401);
    for (String route : routes()) {
      if (PUBLIC.contains(route)) continue;
      boolean cookieCounts = route.startsWith("GET") || !route.contains("/api/");
      assertThat(status(person.site(), route, "Cookie", person.cookie()))
          .as(route)
          .isEqualTo(cookieCounts ? 403 : 401);
    }
  }

  @Test
  void anAuditorReadsJournalsAndChangesNothing() throws Exception {
    Http auditor = host.as(host.post("/api/auditors/bea/token", null).json().get("token").asText());
    auditor.get("/api/games/private/journal").is(200);
    for (String path : List.of("people", "people/n", "tokens", "history", "site"))
      auditor.get("/api/" + path).is(403);
    for (String route : routes()) {
      if (!route.startsWith("GET")) assertThat(status(auditor, route)).as(route).isEqualTo(403);
    }
    host.send("DELETE", "/api/auditors/bea/token", null).is(204);
    auditor.get("/api/games/private/journal").is(401);
  }

  @Test
  void aSeatReadsItsOwnReportsButNotTheJournal() throws Exception {
    JsonNode report = owner.get("/api/games/private/players/1/reports/3").is(200).json();
    assertThat(report.get("colonies").findValuesAsText("owner")).isNotEmpty().containsOnly("1");
    owner.get("/api/games/private/journal").is(403);
    owner
        .get("/api/games/private/players/1/reports/3?player=2&game=elsewhere")
        .is(200)
        .json()
        .get("colonies")
        .forEach(colony -> assertThat(colony.get("owner").asInt()).isEqualTo(1));
  }

  @Test
  void whatOnePlayerSendsShowsNowhereForAnother() throws Exception {
    SampleGame game = host.play("discreet", 1);
    Http rival = host.seat("discreet", 2);
    for (String text : List.of("build 1", "vote yes", "codeword"))
      host.post("/api/games/discreet/commands", Map.of("player", 1, "turn", 2, "text", text))
          .is(200);
    host.playTurn(game);
    String planet = game.galaxy().stars().get(0).name();
    assertThat(host.get("/api/games/discreet/players/1/ledger").body())
        .contains("codeword", "vote yes", planet);

    for (String path : List.of("", "/standings", "/players/2/ledger", "/players/2/reports/2")) {
      assertThat(rival.get("/api/games/discreet" + path).is(200).body())
          .as(path)
          .doesNotContain("codeword", "vote yes", '"' + planet + '"', "(#1)", "\"votesYes\":true");
    }
    assertThat(rival.get("/games/discreet/players/2?galaxy=whole").is(200).body())
        .doesNotContain("codeword")
        .containsPattern("class=\"star\"[^>]*>\\s*<title>" + planet + " ");
  }

  @Test
  void aNewTokenReplacesTheOldAndOnlyHashesAreStored(SharedSite site) throws Exception {
    Http old = host.seat("private", 5);
    Http current = host.seat("private", 5);
    old.get("/api/games/private/players/5/ledger").is(401);
    current.get("/api/games/private/players/5/ledger").is(200);
    host.send("DELETE", "/api/games/private/players/5/token", null).is(204);
    current.get("/api/games/private/players/5/ledger").is(401);

    StringBuilder stored = new StringBuilder();
    try (KafkaConsumer<String, byte[]> topic = site.backend.consumer()) {
      topic.assign(
          List.of(
              new TopicPartition(Topic.ACCESS.name(), 0),
              new TopicPartition(Topic.ACCESS.name(), 1)));
      Eventually.holds(
          "the grant is read",
          () -> {
            topic
                .poll(Duration.ofMillis(50))
                .forEach(record -> stored.append(new String(record.value(), ISO_8859_1)));
            return stored.toString().contains(Sha256.hex(current.token().getBytes(UTF_8)));
          });
    }
    assertThat(stored.toString()).doesNotContain("tl_");
  }

  @Test
  void anotherSiteCannotMakeABrowserAct() throws Exception {
    Http browser = host.as(null);
    String cookie =
        browser
            .post("/signin", "token=" + owner.token(), "Content-Type", FORM)
            .is(303)
            .headers()
            .firstValue("Set-Cookie")
            .orElseThrow();
    assertThat(cookie).containsIgnoringCase("HttpOnly").contains("SameSite=Lax");
    cookie = cookie.substring(0, cookie.indexOf(';'));
    String page = "/games/private/players/1";
    String csrf =
        browser
            .get(page, "Cookie", cookie)
            .is(200)
            .body()
            .replaceFirst("(?s).*?name=\"csrf\" value=\"(\\w+)\".*", "$1");

    browser
        .post(page, "turn=4&text=vote+no&csrf=guess", "Content-Type", FORM, "Cookie", cookie)
        .is(403);
    browser
        .post(
            page,
            "turn=4&text=vote+no&csrf=" + csrf,
            "Content-Type",
            FORM,
            "Cookie",
            cookie,
            "Sec-Fetch-Site",
            "cross-site")
        .is(403);
    browser
        .post("/api/games/private/commands", Map.of("turn", 4, "text", "vote no"), "Cookie", cookie)
        .is(401);
    browser
        .post(
            "/signin",
            "token=" + owner.token(),
            "Content-Type",
            FORM,
            "Origin",
            "https://elsewhere.example")
        .is(403);
    browser
        .post(page, "turn=4&text=vote+no&csrf=" + csrf, "Content-Type", FORM, "Cookie", cookie)
        .is(303);
  }

  @Test
  void requestsHaveASizeAndARate() throws Exception {
    Http eager = host.seat("private", 6);
    eager
        .post("/api/games/private/commands", Map.of("turn", 4, "text", "x".repeat(300_000)))
        .is(413);
    int sent = 0;
    while (sent < 20_000 && eager.get("/static/icon.svg").status() != 429) sent++;
    assertThat(sent).isBetween(250, 19_999);
    owner.get("/api/games/private").is(200);
  }

  private List<String> routes() throws Exception {
    List<String> routes = new ArrayList<>(PRIVATE_PAGES);
    for (Map.Entry<String, JsonNode> path :
        host.get("/api/openapi.json").json().get("paths").properties()) {
      path.getValue()
          .fieldNames()
          .forEachRemaining(
              method -> routes.add(method.toUpperCase(Locale.ROOT) + " " + path.getKey()));
    }
    return routes;
  }

  /** The route as player 1 of the private game would call it. */
  private static int status(Http client, String route, String... headers) throws Exception {
    String[] parts = route.split(" ", 2);
    String path =
        parts[1]
            .replace("{game}", "private")
            .replace("{player}", "1")
            .replace("{turn}", "1")
            .replace("{sequence}", "1")
            .replace("{ruleset}", "cactus")
            .replace("{person}", "n")
            .replace("{name}", "n");
    if (parts[0].equals("GET")) return client.get(path, headers).status();
    String type =
        !path.startsWith("/api")
            ? FORM
            : path.endsWith("host-phases") || path.equals("/api/site")
                ? "application/avro"
                : "application/json";
    return client
        .send(
            parts[0],
            path,
            "{\"player\":1,\"turn\":4,\"text\":\"vote yes\"}",
            Stream.concat(Stream.of("Content-Type", type), Stream.of(headers))
                .toArray(String[]::new))
        .status();
  }
}
