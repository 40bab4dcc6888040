package dev.turnlog.deploy.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.cactus.HostCommand;
import dev.turnlog.deploy.cli.AuditCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class PlainLineTest {
  private static final List<String> WORDS =
      List.of(
          "-i",
          "--quirks",
          "--no-quirks",
          "--rehost",
          "--auto-rehost",
          "--adopt",
          "--shadow",
          "--game",
          "--journals",
          "--key",
          "--charset",
          "--game=x",
          "--json",
          "--dry-run",
          "--",
          "-",
          "-1",
          "",
          "dir",
          "two words",
          "true",
          "false",
          "a=b",
          "\"quoted\"",
          "@file",
          "host",
          "Ölund",
          " -i");

  @ParameterizedTest
  @ValueSource(strings = {"host", "audit"})
  void whateverLineACommandTakesItselfMeansWhatItWouldToPicocli(String name) {
    Random random = new Random(1);
    int taken = 0;
    for (int round = 0; round < 5000; round++) {
      List<String> rest =
          random.ints(random.nextInt(6), 0, WORDS.size()).mapToObj(WORDS::get).toList();
      ConsoleCommand quick = command(name);
      ConsoleCommand parsed = command(name);
      if (quick.takes(Stream.concat(Stream.of(name), rest.stream()).toList())) {
        new CommandLine(parsed).setExpandAtFiles(false).parseArgs(rest.toArray(String[]::new));
        taken++;
      }
      assertThat(quick)
          .as("%s", rest)
          .usingRecursiveComparison()
          .withEqualsForType(Path::equals, Path.class)
          .isEqualTo(parsed);
    }
    assertThat(taken).isGreaterThan(200);
  }

  @Test
  void theLinesOfAuxhost2AndOfC2hostArePlain() {
    for (String line :
        List.of(
            "host -i game",
            "host -i --auto-rehost game/data tool --quirks --charset latin1 --key k --journals j"))
      assertThat(new HostCommand().takes(List.of(line.split(" ", -1)))).as(line).isTrue();
    assertThat(new HostCommand().takes(List.of("audit", "game"))).isFalse();
  }

  private static ConsoleCommand command(String name) {
    return name.equals("host") ? new HostCommand() : new AuditCommand();
  }
}
