package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.deploy.cli.Main;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.schemas.avro.Codecs;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Player 3 has planet 7, whose ore calls for 105 mines, and planet 8 with rich natives too. */
class RandgenCommandTest {
  @TempDir Path game;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void givenTwoPlanets() throws IOException {
    unpack(3, planet(3, 7, 0), planet(3, 8, 100_000));
  }

  @ParameterizedTest
  @CsvSource({
    "-n, 007 f m105 d21, 008 f m27 d21 n",
    "-h, 007 f15 d15 f m105 d21, 008 f15 d15 f m27 d21 n",
    "-h -b, 007 f15 d20 f m105 d21, 008 f15 d20 f m27 d21 n",
    "-d50, 007 f m105 d50, 008 f m27 d50 n",
    "-d0, 007 f m105, 008 f m27 n",
    "-g0, 007 f m105 d21, 008 f m42 d21 n",
    "-g0 -i99, 007 f m105 d21, 008 f33 m42 d21 n",
    "-g0 -r80, 007 f m105 d21, 008 f m84 d21 n",
    "-g0 -t50, 007 f m105 d21, 008 f m84 d21 n",
    "-g0 -m200, 007 f m53 d21, 008 f m21 d21 n",
    "-g0 -o50, 007 f m45 d21, 008 f m18 d21 n",
    "/n /g0 /o50, 007 f m45 d21, 008 f m18 d21 n",
    "/G0/O50 /D0, 007 f m45, 008 f m18 n",
    "/g0 /v, 007 f m105 d21, 008 f m42 d21 t71",
    "-g0 -x0, 007 f m100 d21, 008 f m40 d21 n",
    "-g0 -x, 007 f m105 d21, 008 f m42 d21 n",
    "-g0 -s6, 007 f m105 d21, 008 f m42 d21 t71",
    "-g0 -u600, 007 f m105 d21, 008 f m42 d21 t71",
    "-g0 -v, 007 f m105 d21, 008 f m42 d21 t71",
    "-g0 -v85, 007 f m105 d21, 008 f m42 d21 t85",
    "-g0 -o5 --ignore-thin-deposits, 007 f m5 d21, 008 f m2 d21 n",
    "-g3 --present-happiness, 007 f m105 d21, 008 f m42 d21 n",
  })
  void eachSwitchHasItsEffect(String switches, String first, String second) throws IOException {
    assertThat(randgen(switches)).as("%s", err).isZero();
    assertThat(Files.readAllLines(ini())).containsSubsequence(first, second);
  }

  @Test
  void aScriptForPcc2HasTheSameAdviceAndNamesOnlyAsComments() throws IOException {
    Files.write(game.resolve("xyplan.dat"), new byte[3000]);
    byte[] names = new byte[10_000];
    System.arraycopy("Köln\"\rStop\nStop".getBytes(ISO_8859_1), 0, names, 6 * 20, 15);
    Files.write(game.resolve("planet.nm"), names);
    Path script = game.resolve("planets.q");

    assertThat(randgen("-g0 -h -i99 -v85 --charset latin1 --pcc2 " + script))
        .as("%s", err)
        .isZero();

    assertThat(Files.readAllLines(script))
        .endsWith(
            "Turnlog.Advise 7, 15, 1000, 105, 21, \"\", \"\" % Köln\" Stop Stop (007 f15 d15 f m105 d21)",
            "Turnlog.Advise 8, 0, 33, 42, 21, \"85\", \"\" % (008 f33 m42 d21 t85)",
            "",
            "SaveGame");
    assertThat(ini()).doesNotExist();
    assertThat(randgen("--pcc2 " + script)).isZero();
    assertThat(script).content(UTF_8).contains("\"growth\", \"\" % (008");
    assertThat(randgen("--pcc2 " + game.resolve("pdata3.dat"))).isEqualTo(2);
    assertThat(err.toString()).contains("no script of turnlog's");
  }

  @ParameterizedTest
  @CsvSource({
    "-p3, 105, 1",
    "-a, 1, 1",
    "-f, 105, 27",
    "-a -f, 1, 1",
    "-f -a, 105, 27",
    "-n -a, 105, 27"
  })
  void theFirstOfAddAndForceCounts(String switches, int plain, int frozen) throws IOException {
    Files.writeString(ini(), "007 f m1 d21\n008 f9 m1 d21\n");
    assertThat(randgen(switches)).isZero();
    assertThat(Files.readString(ini()))
        .contains("007 f m" + plain + " ")
        .containsPattern("008 f9? m" + frozen + " ");
  }

  @Test
  void hostsOwnConfigurationGivesTheSameAdviceAsItsValuesGivenAsSwitches() throws IOException {
    assertThat(randgen("-n -x50")).isZero();
    List<String> expected =
        Files.readAllLines(ini()).stream().filter(line -> line.startsWith("00")).toList();
    ByteBuffer hconfig = ByteBuffer.allocate(340).order(ByteOrder.LITTLE_ENDIAN);
    hconfig
        .putShort(90, (short) 100)
        .putShort(114, (short) 100)
        .putShort(170, (short) 50)
        .putShort(300, (short) 1)
        .putInt(302, 5000);
    Files.write(game.resolve("hconfig.hst"), Codecs.toArray(hconfig));

    assertThat(randgen("-n")).isZero();

    assertThat(Files.readAllLines(ini()))
        .containsSubsequence(expected)
        .doesNotContain("007 f m105 d21");
  }

  @ParameterizedTest
  @CsvSource({"IBM437,''", "UTF-8,''", "UTF-8,\uFEFF", "UTF-16LE,\uFEFF", "UTF-16BE,\uFEFF"})
  void aFileKeepsItsEncodingAndItsBackupOutlivesASecondRun(Charset charset, String mark)
      throws IOException {
    byte[] before = (mark + "007 f m1\r\n; Größe \r\n\u001a").getBytes(charset);
    Files.write(ini(), before);
    for (int run = 1; run <= 2; run++) {
      assertThat(randgen("-p3")).isZero();
      assertThat(ini())
          .hasBinaryContent(
              (mark + "007 f m105 d21\r\n008 f m27 d21 n\r\n; Größe \r\n\u001a").getBytes(charset));
      assertThat(game.resolve("randmax.bak")).hasBinaryContent(before);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-o0",
        "-dx",
        "-d-1",
        "-d99999999999",
        "-m0",
        "-p12",
        "-p4",
        "-v101",
        "-x5x",
        "-z"
      })
  void aBadSwitchIsOneLineOfErrorAndChangesNothing(String switches) throws IOException {
    assertRefused(switches, "007 f m1\n".getBytes(US_ASCII));
  }

  @Test
  void aCutPlanetFileChangesNothing() throws IOException {
    Files.write(game.resolve("pdata3.dat"), new byte[] {2, 0, 3});
    assertRefused("-n", "007 f m1\n".getBytes(US_ASCII));
    assertThat(err.toString()).contains("pdata3.dat: cut short");
  }

  @Test
  void anIniThatIsNotTextIsLeftAloneUnlessANewOneIsWanted() throws IOException {
    assertRefused("-f", new byte[] {'P', 'K', 3, 4, 0, 0});
    assertRefused("-f", new byte[] {-17, -69, -65, ';', -10});
    assertThat(randgen("-n")).isZero();
    assertThat(game.resolve("randmax.bak")).hasSize(5);
  }

  @Test
  void aDryRunShowsTheChangesAndWritesNothing() throws IOException {
    Files.writeString(ini(), "007 f m1\n");
    assertThat(randgen("--dry-run")).isZero();
    assertThat(out.toString().lines())
        .startsWith("- 007 f m1", "+ 007 f m105 d21", "+ 008 f m27 d21 n");
    assertThat(ini()).hasContent("007 f m1\n");
    assertThat(game.toFile().list()).containsExactlyInAnyOrder("pdata3.dat", "randmax.ini");
  }

  @Test
  void explainGivesReasonsAndForecastAndSaysWhereTheFileDiffers() throws IOException {
    Files.writeString(ini(), "008 f9\n");
    assertThat(randgen("--explain")).isZero();
    assertThat(out.toString())
        .contains(
            "1000 kt of neutronium", "1000 kt at 52 a turn: lasts 21 turns.", "'008 f9', frozen");
  }

  @Test
  void aPlanetThatTwoPlayersListGetsItsOwnersOrder() throws IOException {
    unpack(2, planet(0, 7, 0), planet(0, 9, 0));
    assertThat(randgen("--json")).isZero();
    JsonNode json = new ObjectMapper().readTree(out.toString());
    assertThat(json.findValuesAsText("line"))
        .containsExactly("009 f m53 d21", "007 f m105 d21", "008 f m27 d21 n");
    assertThat(json.at("/players/1/planets/0/forecast/ore/0/turnsLeft").asInt()).isEqualTo(21);
  }

  private void assertRefused(String switches, byte[] ini) throws IOException {
    Files.write(ini(), ini);
    err.getBuffer().setLength(0);
    assertThat(randgen(switches)).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).doesNotContain("unexpected");
    assertThat(ini()).hasBinaryContent(ini);
    assertThat(game.toFile().list()).containsExactlyInAnyOrder("pdata3.dat", "randmax.ini");
  }

  private int randgen(String switches) {
    List<String> args = new ArrayList<>(List.of(("randgen " + switches).split(" ")));
    args.add(game.toString());
    Console console =
        new Console(new PrintWriter(out, true), new PrintWriter(err, true), Map.of(), false);
    return Main.run(console, args.toArray(String[]::new));
  }

  private Path ini() {
    return game.resolve("randmax.ini");
  }

  private void unpack(int player, ByteBuffer... planets) throws IOException {
    byte[] file = new byte[12 + 85 * planets.length];
    ByteBuffer writer = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    writer.putShort((short) planets.length);
    Arrays.stream(planets).forEach(writer::put);
    Files.write(game.resolve("pdata" + player + ".dat"), file);
  }

  /** 1,000 clans at 50 degrees, 1,000 kt of neutronium, and feudal Humanoids at happiness 0. */
  private static ByteBuffer planet(int owner, int id, int natives) {
    return bytes(85)
        .putShort(0, (short) owner)
        .putShort(2, (short) id)
        .putInt(29, 1000)
        .putInt(41, 1000)
        .putShort(57, (short) 50)
        .putShort(59, (short) 50)
        .putShort(73, (short) 5)
        .putInt(75, natives)
        .putShort(79, (short) 1)
        .putShort(81, (short) 50);
  }

  private static ByteBuffer bytes(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
