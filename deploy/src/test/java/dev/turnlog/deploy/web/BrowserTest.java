package dev.turnlog.deploy.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.Operator;
import dev.turnlog.deploy.SharedSite;
import dev.turnlog.deploy.Visit;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.Star;
import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

@ExtendWith(SharedSite.Resolver.class)
class BrowserTest {
  private final Http host;
  private ChromeDriver browser;

  BrowserTest(SharedSite site) {
    host = site.host;
  }

  @BeforeEach
  void openChromium() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue(
        chromium.isPresent() && driver.isPresent(),
        "skipped: chromium and chromedriver are not on the PATH");
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) options.addArguments("--no-sandbox");
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(), options);
    browser.manage().timeouts().implicitlyWait(Duration.ofSeconds(60));
  }

  @AfterEach
  void closeChromium() {
    if (browser != null) browser.quit();
  }

  @Test
  void aPlayerPlantsACactusAndSeesTheScoreAndTheChartChange() throws Exception {
    SampleGame game = host.play("garden", 0);
    closeQuietly(game, game.galaxy());
    open("/games/garden");
    String chartBefore = find("#chart [data-player='3'] polyline").getDomAttribute("points");

    signIn(host.seat("garden", 3).token());
    assertThat(find("#score").getText()).isEqualTo("0");
    find("#build option[value='build 3']").click();
    find("#build button").click();
    assertThat(find("#sent li").getText()).contains("build 3", "Queued");

    closeQuietly(game, game.galaxy());
    browser.navigate().refresh();
    assertThat(find("#score").getText()).isEqualTo("1");
    assertThat(find("#map .cactus title").getDomProperty("textContent")).endsWith("(#3)");
    open("/games/garden");
    assertThat(find("#standings tbody tr").getText()).contains("The Bird Men", "+1");
    assertThat(find("#chart [data-player='3'] polyline").getDomAttribute("points"))
        .isNotEqualTo(chartBefore)
        .isNotEqualTo(find("#chart [data-player='4'] polyline").getDomAttribute("points"));
  }

  @Test
  void namesAndCommandsHoldingHtmlStayTextAndTheHostSeesTheAudit() throws Exception {
    String markup = "\"><img src=x class=planted>";
    SampleGame game = host.play("markup", 0);
    Galaxy g = game.galaxy();
    List<Empire> empires =
        g.empires().stream()
            .map(
                e ->
                    new Empire(
                        e.player(), markup, e.race(), e.language(), 100, 100, 100, 100, 5000))
            .toList();
    for (String text : List.of(markup, "build 3"))
      host.post("/api/games/markup/commands", Map.of("player", 3, "turn", 1, "text", text)).is(200);
    closeQuietly(
        game,
        new Galaxy(
            g.host(),
            4,
            1,
            g.stars().stream()
                .map(star -> new Star(star.planet(), markup, star.x(), star.y()))
                .toList(),
            empires,
            g.ecology(),
            List.of()));
    host.post("/api/games/markup/commands", Map.of("player", 3, "turn", 2, "text", markup)).is(200);

    signIn(Cli.HOST_TOKEN);
    for (String path : List.of("/games/markup", "/games/markup/players/3")) {
      open(path);
      assertThat(find("main").getText()).contains(markup);
      assertThat(browser.executeScript("return document.querySelectorAll('.planted').length"))
          .isEqualTo(0L);
    }
    open("/host?after=marku");
    assertThat(find("a.audit.good").getText()).isEqualTo("5 entries verified");
  }

  @Test
  void anInvitedPersonFindsTheirGamePlaysAndSignsOut() throws Exception {
    String name = "<b class=planted>Pia</b>";
    Operator operator = new Operator(host.base());
    operator.run("person add pia --name", name);
    operator.run(
        "game create invited --ruleset raiders --turn-length 1d --title", name + "'s raid");
    operator.run("seat assign invited 1 --person pia");
    String link = operator.run("person invite pia");

    browser.get(link);
    find("#accept button").click();
    assertThat(find("#seats").getText()).contains(name + "'s raid", "It is your move.");
    find("#seats h2 a").click();
    assertThat(find("#awaited").getText()).isEqualTo("Waiting for " + name + ".");
    assertThat(browser.executeScript("return document.querySelectorAll('.planted').length"))
        .isEqualTo(0L);
    find("#orders textarea").sendKeys("wt; r 2");
    find("#orders button").click();
    operator.awaits("invited", 2, 1);

    Visit copy =
        new Visit(
            host.as(null), "turnlog=" + browser.manage().getCookieNamed("turnlog").getValue());
    copy.get("/me").is(200);
    open("/me");
    find("nav button").click();
    find("nav a[href='/signin']");
    copy.get("/me").is(401);
    browser.get(link);
    assertThat(find("main").getText()).contains("ask your host for a new one");
  }

  /** With no commands but those that the test sends. */
  private void closeQuietly(SampleGame game, Galaxy galaxy) throws Exception {
    AuxHost2 c = game.nextTurn().close();
    host.post(
            "/api/games/" + game.id() + "/turns/" + c.turn() + "/close",
            new AuxHost2(
                c.turn(), c.settings(), c.activePlayers(), c.colonies(), c.commands(), galaxy))
        .is(200);
  }

  private void signIn(String token) {
    open("/signin");
    find("input[name=token]").sendKeys(token + "\n");
    assertThat(find("nav button").getText()).isEqualTo("Sign out");
    assertThat(browser.getCurrentUrl()).doesNotContain(token);
  }

  private void open(String path) {
    browser.get(host.base().resolve(path).toString());
  }

  private WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static Optional<File> onPath(String name) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }
}
