package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import dev.turnlog.deploy.cli.Main;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts in deploy/c2host, called as c2host calls them. */
class C2hostKitTest {
  @TempDir Path root;
  private Path work;
  private Path launcher;
  private GameFolder game;

  @BeforeEach
  void layOutTheWorkFolder() throws IOException {
    work = root.resolve("work");
    game = new GameFolder(work.resolve("game"), "data").lastRunAt(1).nextTurn();
    Files.writeString(
        work.resolve("game/c2host.ini"), "game_name=North\\ Star\ngame_host_path=host\n");
    Files.move(
        game.file("race.nm"), Files.createDirectory(work.resolve("host")).resolve("race.nm"));
    Files.createDirectory(work.resolve("tool0"));
    for (String script : List.of("c2aux2.sh", "c2post.sh"))
      Files.copy(Path.of("c2host", script), work.resolve("tool0").resolve(script));
    launcher = root.resolve("the launcher");
    install(
        "exec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\""
            .formatted(
                System.getProperty("java.home"),
                System.getProperty("java.class.path"),
                Main.class.getName()));
  }

  @Test
  void aScoredTurnLetsTheHostRunGoOn() throws Exception {
    configure(
        "TURNLOG="
            + launcher
            + "\nJOURNALS="
            + root.resolve("journals")
            + "\nKEY="
            + root.resolve("signing.key"));

    Cli run = hostRun().succeeds();
    assertThat(run.out()).contains("Made the signing key " + root.resolve("signing.key"));

    assertThat(run.out()).contains("Turn 1 of north-star-", "c2host goes on");
    assertThat(game.file("c2score.txt")).exists();
    assertThat(root.resolve("journals")).isDirectoryContaining("glob:**/north-star-*.avro");
  }

  @Test
  void aTurnThatCouldNotBeScoredFailsTheHostRunWithItsCause() throws Exception {
    configure("TURNLOG=" + launcher + "\nJOURNALS=" + root.resolve("journals"));
    hostRun().succeeds();
    game.nextTurn().append("cactus.ini", "TurnScore = lots");

    assertFails(hostRun(), "cactus.ini, line 22");
    assertThat(root.resolve("journals/turnlog.log"))
        .content()
        .contains("North", "cactus.ini, line 22");
  }

  @Test
  void soDoesAHostProgramThatNeverCallsTheAddOn() throws Exception {
    assertFails(
        shell("set -- game/data tool0; . tool0/c2post.sh; echo c2host goes on"),
        "did not run c2aux2.sh");
    assertThat(root.resolve("turnlog.log")).content().contains("did not run c2aux2.sh");
  }

  @Test
  void aGameThatIsImportedHasNoTurnToScore() throws Exception {
    assertThat(
            shell(
                    "game_settings_hostHasRun=1; set -- game/data tool0; . tool0/c2post.sh; echo c2host goes on")
                .succeeds()
                .out())
        .contains("c2host goes on");
  }

  @Test
  void theCauseLastsEvenIfTheHostProgramStopsAtOnce() throws Exception {
    configure("TURNLOG=/no/such/turnlog\nLOG=" + root.resolve("failures.log"));

    assertThat(shell("/bin/sh tool0/c2aux2.sh game/data tool0").status()).isEqualTo(2);
    assertThat(root.resolve("failures.log"))
        .content()
        .contains("/no/such/turnlog, which cannot be run");
  }

  @Test
  void aRequestToAdoptThatComesBackWithAResetDoesNoHarm() throws Exception {
    configure("TURNLOG=" + launcher + "\nJOURNALS=" + root.resolve("journals"));
    hostRun().succeeds();
    FakeOriginal.addPoints(game.file("cactus.hst"), 3, 100);
    Map<String, byte[]> pre = game.nextTurn().write("turnlog.adopt", "").backup();
    assertThat(hostRun().succeeds().out()).contains("Adopted");
    game.restore(pre).append("xterncmd.ext", "3: vote yes");

    assertThat(hostRun().succeeds().out()).contains("Turn 2", "is rehosted");
    assertThat(game.state().accounts().get(2).score()).isGreaterThanOrEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JOURNALS=ROOT/journals",
        "JOURNALS=relative",
        "JOURNALS=ROOT/journals\nTURNLOG=/bin/false"
      })
  void aShadowedOriginalRunsOnceAndAloneDecidesTheRun(String setting) throws Exception {
    Path runs = root.resolve("runs");
    FakeOriginal original = new FakeOriginal(game, root);
    String settings =
        "TURNLOG=" + launcher + "\n" + setting.replace("ROOT", root.toString()) + "\nSHADOW=";

    configure(settings + original.script("echo \"$@\" >> '" + runs + "'"));
    assertThat(hostRun().succeeds().out()).contains("not compared", "c2host goes on");
    assertThat(runs).hasContent("-i game/data host");

    configure(settings + original.script("echo no pdata; exit 255"));
    assertFails(hostRun(), "no pdata");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "JOURNALS=/j|TURNLOG is not set",
        "TURNLOG=/no/such/turnlog;JOURNALS=/j|cannot be run",
        "TURNLOG=LAUNCHER|either JOURNALS",
        "TURNLOG=LAUNCHER;JOURNALS=/j;SERVER=s|either JOURNALS",
        "TURNLOG=LAUNCHER;JOURNALS=journals|absolute path",
        "TURNLOG=LAUNCHER;JOURNALS=WORK/journals|outside the work folder",
        "TURNLOG=LAUNCHER;JOURNALS=/j;KEY=WORK/key|KEY must be an absolute path outside",
        "TURNLOG=LAUNCHER;SERVER=s|needs TOKEN_FILE",
        "TURNLOG=LAUNCHER;SERVER=s;TOKEN_FILE=/no/such/token|cannot be read",
        "TURNLOG=LAUNCHER;JOURNALS=/j;QUIRKS=maybe|yes or no"
      })
  void soDoesAFaultySetting(String settings, String cause) throws Exception {
    install("exit 0");
    configure(
        settings
            .replace(";", "\n")
            .replace("LAUNCHER", launcher.toString())
            .replace("WORK", work.toString()));

    assertFails(hostRun(), "tool0/turnlog.conf: ", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,'',\\n",
    "UTF-8,\uFEFF,\\r\\n",
    "UTF-8,'',\\r",
    "UTF-16LE,\uFEFF,\\r\\n",
    "UTF-16BE,\uFEFF,\\n"
  })
  void theSettingsAreReadAsPeopleSaveThemAndNeverRun(Charset charset, String mark, String lineEnd)
      throws Exception {
    install("printf '[%s]' \"$TURNLOG_TOKEN\" \"$@\"");
    Path token = Files.writeString(root.resolve("the token"), mark + "secret\r\n", charset);
    List<String> lines =
        List.of(
            mark + "export TURNLOG=\"" + launcher + "\" # ours",
            "#JOURNALS=/j",
            " SERVER = $(exit)#1  # not run",
            "TOKEN_FILE='" + token + "'",
            "QUIRKS=Yes",
            "CHARSET=latin1");
    Files.writeString(
        work.resolve("tool0/turnlog.conf"),
        String.join(lineEnd.translateEscapes(), lines),
        charset);

    assertThat(hostRun().succeeds().out())
        .contains(
            "[secret][host][-i][--auto-rehost][game/data][host][--quirks][--charset][latin1][--server][$(exit)#1]");
  }

  @Test
  void aFileAmongTheGamesAsksForOneAdoption() throws Exception {
    install("echo \"$@\"");
    configure("TURNLOG=" + launcher + "\nJOURNALS=/j");
    Files.createFile(game.file("turnlog.adopt"));

    assertThat(hostRun().succeeds().out()).contains("--adopt");
    assertThat(hostRun().succeeds().out()).doesNotContain("--adopt");
  }

  private static void assertFails(Cli run, String... fragments) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(fragments)
        .contains("the turn was not scored")
        .doesNotContain("c2host goes on");
  }

  private void install(String body) throws IOException {
    Files.writeString(launcher, "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
  }

  private void configure(String settings) throws IOException {
    Files.writeString(work.resolve("tool0/turnlog.conf"), settings);
  }

  /** With a host program that ignores its add-on's status and output. */
  private Cli hostRun() throws Exception {
    return shell(
        "/bin/sh tool0/c2aux2.sh game/data tool0 >/dev/null 2>&1; set -- game/data tool0; . tool0/c2post.sh || exit 1; echo c2host goes on");
  }

  private Cli shell(String script) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("/bin/sh", "-c", script)
            .directory(work.toFile())
            .redirectErrorStream(true);
    builder.environment().put("HOME", root.toString());
    Process shell = builder.start();
    String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
    return new Cli(shell.waitFor(), output, output);
  }
}
