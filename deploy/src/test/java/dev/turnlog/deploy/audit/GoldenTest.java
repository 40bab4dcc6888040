package dev.turnlog.deploy.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Cli;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.audit.Audit;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What a release stored must open for ever. No file in {@code golden} may change; a new format or
 * version of the rules adds one.
 */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");
  private static final Path DISPUTE = GOLDEN.resolve("dropped");

  static List<String> heads() throws IOException {
    return Files.readAllLines(GOLDEN.resolve("heads.txt"));
  }

  static List<EntryFormat> formats() {
    return EntryFormats.RELEASED.all();
  }

  @ParameterizedTest
  @MethodSource("heads")
  void aGoldenJournalStillVerifiesToItsHead(String line) {
    String[] fileAndHash = line.split(" ", 2);
    assertThat(
            Audit.of(fileAndHash[0], JournalSource.of(GOLDEN.resolve(fileAndHash[0])), List.of()))
        .extracting(Finding::status, Finding::hash)
        .containsExactly(Finding.Status.VERIFIED, fileAndHash[1]);
  }

  @Test
  void everyGoldenJournalHasItsHeadNoted() throws IOException {
    try (Stream<Path> files = Files.list(GOLDEN)) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith(".avro")))
          .isSubsetOf(heads().stream().map(line -> line.split(" ", 2)[0]).toList());
    }
  }

  /** The store is the processor's, some way into each journal. */
  @ParameterizedTest
  @MethodSource("formats")
  void aGameGoesOnFromAReleasedStore(EntryFormat format) throws IOException {
    Map<String, byte[]> stored = new HashMap<>();
    for (String line : Files.readAllLines(GOLDEN.resolve("store-1.txt"))) {
      stored.put(
          line.substring(0, line.indexOf(' ')),
          Base64.getDecoder().decode(line.substring(line.indexOf(' ') + 1)));
    }
    GameMemory memory =
        GameMemory.in(
            new GameMemory.Store() {
              @Override
              public byte[] get(String key) {
                return stored.get(key);
              }

              @Override
              public void put(String key, byte[] value) {
                stored.put(key, value);
              }
            },
            format.ruleset(),
            Rulesets.RELEASED);
    long known = memory.sequence();
    try (JournalReader journal = JournalReader.open(GOLDEN.resolve(format + ".avro"))) {
      for (SealedEntry next = journal.next(); next != null; next = journal.next()) {
        if (next.entry().sequence() > known) new Engine(Rulesets.RELEASED).verify(memory, next);
      }
    }
    assertThat(known).isPositive().isLessThan(memory.sequence());
  }

  @Test
  void theWalkThroughOfADisputeShowsWhatTurnlogPrints() throws IOException {
    Matcher sessions =
        Pattern.compile("(?m)^\\$ turnlog (.*)\\n((?:(?!\\$ |```).*\\n)*)")
            .matcher(Files.readString(Path.of("../docs/settle-a-dispute.md")));
    int commands = 0;
    for (; sessions.find(); commands++) {
      Cli run =
          Cli.run(
              Stream.of(sessions.group(1).split(" ", -1)).map(GoldenTest::fileOrWord).toArray());
      assertThat(
              (run.out() + run.err())
                  .replace(DISPUTE + File.separator, "")
                  .replace(GOLDEN + File.separator, ""))
          .as(sessions.group(1))
          .isEqualToNormalizingNewlines(sessions.group(2));
    }
    assertThat(commands).isGreaterThanOrEqualTo(8);
  }

  private static Object fileOrWord(String word) {
    return Stream.of(GOLDEN, DISPUTE)
        .map(folder -> folder.resolve(word))
        .filter(Files::exists)
        .<Object>map(file -> file)
        .findFirst()
        .orElse(word);
  }
}
