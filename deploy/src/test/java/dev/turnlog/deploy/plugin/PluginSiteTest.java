package dev.turnlog.deploy.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.League;
import dev.turnlog.deploy.PostOffice;
import dev.turnlog.deploy.Visit;
import dev.turnlog.deploy.node.embedded.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.example.undercut.Faulty;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real site that has the example plug-in, loses it, and gets it back. */
class PluginSiteTest {
  private static final String NEEDED = "needs the plug-in 'undercut'";

  @TempDir Path root;
  private final int port = Ports.preferring(0);
  private final Http host = new Http(URI.create("http://127.0.0.1:" + port), Cli.HOST_TOKEN);
  private final League league = new League(host);
  private final PostOffice post = new PostOffice();
  private Path plugins;
  private Process serve;

  PluginSiteTest() throws IOException {}

  @AfterEach
  void stop() throws InterruptedException {
    serve.destroyForcibly().waitFor();
    post.close();
  }

  @Test
  void itsGamesArePlayedThenWaitAndThenGoOn() throws Exception {
    plugins = Files.createDirectory(root.resolve("plugins"));
    Path jar =
        ExampleJar.write(
            plugins.resolve("undercut.jar"), ExampleJar.naming(Faulty.FailsOnSomeMail.class));
    post.open();
    start();
    playAGameByPageAndMail();
    create("slow", "undercut", "ann", "bob");
    host.seat("slow", 1);
    send("slow", 2, 1, "3").is(200);
    league.change("slow", "deadline", Instant.now().plusSeconds(3600).toString());
    PostOffice.Mail report = post.await("ann", "slow: your turn 1");
    assertThat(turnlog("backup", "--server", host.base(), "-o", root.resolve("backup")).status())
        .isZero();

    Files.move(jar, root.resolve("away.jar"));
    restart("--rebuild");
    Eventually.holds(
        "it waits",
        () -> game("slow").get("clockNotes").toString().contains("installs its plug-in, undercut"));
    long secondsLeft = game("slow").get("secondsLeft").asLong();
    assertThat(game("slow").hasNonNull("deadlineEpochMillis")).isFalse();
    assertThat(send("slow", 1, 1, "2").is(409).body()).contains(NEEDED);
    post.reply(report, "2");
    assertThat(post.await("ann", "slow: your orders do not count").text())
        .contains("waits for its plug-in");
    otherGamesAndAllPagesWork();
    everyJournalIsStillBackedUp();

    Files.move(root.resolve("away.jar"), jar);
    long restarted = System.currentTimeMillis();
    restart();
    Eventually.holds("its time runs", () -> game("slow").hasNonNull("deadlineEpochMillis"));
    assertThat(game("slow").get("deadlineEpochMillis").asLong())
        .isGreaterThan(restarted + 1000 * secondsLeft);
    post.await("bob", "the game goes on");
    send("slow", 1, 1, "2").is(200);
    Eventually.holds("the turn closes", () -> game("slow").get("openTurn").asInt() == 2);
    assertThat(game("slow").at("/scores/standings/0/total").asInt()).isEqualTo(5);
    assertThat(turnlog("audit", "--server", host.base()).succeeds().out()).contains("duel", "slow");
    assertThat(
            turnlog(
                    "audit",
                    root.resolve("backup/journals/slow.avro"),
                    root.resolve("new/journals/slow.avro"))
                .status())
        .isZero();
    assertThat(host.get("/api/dead-letters").is(200).body()).doesNotContain("journal");
    assertThat(Files.readString(root.resolve("serve.log")).replaceFirst("boom\n(\tat .*\n)+", ""))
        .doesNotContain("\tat ", "disagree");

    serve.destroyForcibly().waitFor();
    ExampleJar.write(jar, ExampleJar.replacing("NOT_A_NUMBER", "NOT_A_FIGURE"));
    assertThat(turnlog("serve", "--data", root.resolve("data"), "--port", port).out())
        .contains(jar + " is refused: its format undercut-1 has other records");
    aRestoreAsksForItFirst();
  }

  private void aRestoreAsksForItFirst() throws Exception {
    ExampleJar.write(plugins.resolve("undercut.jar"));
    serve =
        ExampleJar.turnlog(
                Files.createDirectory(root.resolve("none")),
                root.resolve("other.log"),
                "serve",
                "--data",
                root.resolve("other"),
                "--port",
                port)
            .start();
    Eventually.holds("the other site is up", host::isHealthy);
    assertThat(turnlog("restore", root.resolve("backup"), "--server", host.base()).out())
        .contains("lacks the plug-in 'undercut'; nothing is changed");
    host.send("PUT", "/api/games/free", Map.of("ruleset", "dwarfs")).is(201);
  }

  private void playAGameByPageAndMail() throws Exception {
    league.add("ann", "Ann");
    league.add("bob", "Bob");
    create("duel", "undercut", "ann", "bob");
    Visit ann = visitOf("ann");
    assertThat(send("duel", 1, 1, "six").is(200).body()).contains("Send a number from 1 to 5.");
    assertThat(ann.open("/games/duel/players/1").send("order-form", "text", "4").text())
        .contains("You picked 4.");
    PostOffice.Mail report = post.await("bob", "duel: your turn 1");
    post.reply(report, "boom");
    assertThat(post.await("bob", "duel: your orders do not count").text())
        .contains("failed to read your mail");
    post.reply(report, "Hello,\n\n5\n\nBob");
    Eventually.holds("the turn closes", () -> game("duel").get("openTurn").asInt() == 2);
    assertThat(host.get("/api/games/duel/players/1/ledger").json().get("score").asInt())
        .isEqualTo(9);
    send("duel", 1, 2, "5").is(200);
    send("duel", 2, 2, "5").is(200);
    Eventually.holds(
        "both are ranked",
        () -> host.get("/api/rankings/undercut").json().get("people").size() == 2);
    assertThat(
            turnlog("explain", "--server", host.base(), "--game", "duel", "--player", 1)
                .succeeds()
                .out())
        .contains("Round", "has 14 points");

    host.send("PUT", "/api/games/robots", Map.of("ruleset", "undercut")).is(201);
    for (int player = 1; player <= 2; player++)
      host.send("PUT", "/api/games/robots/seats/" + player, Map.of("computer", true)).is(200);
    Eventually.holds("computers finish", () -> game("robots").at("/scores/ended").asBoolean());
  }

  private void otherGamesAndAllPagesWork() throws Exception {
    league.start("caves", false, "ann", "bob");
    league.turn("caves", 1, "close");
    post.await("ann", "caves: your turn 2");
    assertThat(Visit.byToken(host).open("/host").text()).contains("installs its plug-in, undercut");
    for (Visit visitor : List.of(Visit.byToken(host), visitOf("ann"))) {
      Set<String> seen = new HashSet<>(List.of("/", "/me", "/host", "/rankings"));
      Deque<String> next = new ArrayDeque<>(seen);
      while (!next.isEmpty()) {
        String path = next.pop();
        Thread.sleep(20); // within the limit on requests
        Http.Answer page = visitor.get(path);
        assertThat(page.status()).as(path).isLessThan(500);
        if (page.status() == 409) assertThat(path).containsAnyOf("/slow", "/duel", "/robots");
        if (page.status() == 409) assertThat(page.body()).contains("needs the plug-in");
        for (String link : Jsoup.parse(page.body()).select("a[href^=/]").eachAttr("href"))
          if (!link.contains("?") && !link.contains("#") && seen.add(link)) next.add(link);
      }
      assertThat(seen).contains("/games/slow", "/games/duel", "/games/caves");
    }
    assertThat(Visit.byToken(host).get("/games/duel/players/1/ledger").status()).isEqualTo(409);
    assertThat(host.post("/api/games/slow/upgrade", null).is(409).body()).contains(NEEDED);
    for (String stream : List.of("notes", "evidence", "players/1/entries"))
      assertThat(host.get("/api/games/slow/" + stream).is(409).body()).contains(NEEDED);
    assertThat(Visit.byToken(host).open("/games/slow/manage").status()).isEqualTo(200);
  }

  private void everyJournalIsStillBackedUp() throws Exception {
    for (String folder : List.of("backup", "new"))
      Cli.run("backup", "--server", host.base(), "-o", root.resolve(folder)).succeeds();
    for (int time = 0; time < 2; time++)
      Cli.run("export", "--server", host.base(), "--all", "-o", root.resolve("export")).succeeds();
    Cli audit = Cli.run("audit", "--server", host.base());
    assertThat(audit.status()).as(audit.toString()).isEqualTo(2);
    assertThat(audit.out() + audit.err()).contains(NEEDED).containsPattern("OK.*caves");
  }

  private void create(String game, String ruleset, String... people) throws Exception {
    host.send(
            "PUT",
            "/api/games/" + game,
            Map.of("ruleset", ruleset, "settings", Map.of("Rounds", "2")))
        .is(201);
    for (int i = 0; i < people.length; i++) league.seat(game, i + 1, people[i]);
  }

  private Http.Answer send(String game, int player, int turn, String text) throws Exception {
    return host.post(
        "/api/games/" + game + "/commands", Map.of("player", player, "turn", turn, "text", text));
  }

  private JsonNode game(String id) throws Exception {
    return host.get("/api/games/" + id).is(200).json();
  }

  private Visit visitOf(String person) throws Exception {
    String link =
        host.post("/api/people/" + person + "/invitation", null)
            .is(200)
            .json()
            .get("link")
            .asText();
    return Visit.byInvitation(host.base() + URI.create(link).getPath());
  }

  private Cli turnlog(Object... args) throws Exception {
    return ExampleJar.run(plugins, "", args);
  }

  private void restart(String... flags) throws Exception {
    serve.destroyForcibly().waitFor();
    start(flags);
  }

  private void start(String... flags) throws Exception {
    List<Object> args =
        new ArrayList<>(List.of("serve", "--data", root.resolve("data"), "--port", port));
    args.addAll(post.flags());
    args.addAll(List.of(flags));
    ProcessBuilder process = ExampleJar.turnlog(plugins, root.resolve("serve.log"), args.toArray());
    process.environment().put("TURNLOG_IMAP_PASSWORD", PostOffice.PASSWORD);
    serve = process.start();
    Eventually.holds("the service is up", host::isHealthy);
  }
}
