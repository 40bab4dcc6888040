package dev.turnlog.deploy.audit;

import static dev.turnlog.deploy.audit.History.close;
import static dev.turnlog.deploy.audit.History.command;
import static dev.turnlog.deploy.audit.History.rehost;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.GameFolder;
import dev.turnlog.deploy.Http;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** log, show and diff. */
class AuditorToolsTest {
  private static final List<Input> PLAYED =
      List.of(
          History.CREATION,
          command(1, "at s0 e0\nfly"),
          close(1),
          command(2, "mv s0 5 5"),
          close(2),
          new CorrectScore("c", 1, 5, "Outage \u001b[2J"),
          rehost("r", 2),
          close(3));

  @TempDir Path root;

  @Test
  void theLogSaysEachEntryInWordsAndFiltersThem() throws IOException {
    Path journal = History.of(PLAYED).savedAs(root.resolve("g.avro"));

    assertThat(Cli.run("log", journal).succeeds().out())
        .contains(
            "at s0 e0 / fly",
            "'fly' is not an order",
            "Turn 1 is closed at its deadline.",
            "VOID since entry 7: The host corrects player 1 by +5",
            "voids entries 5 to 6")
        .doesNotContain("\u001b");
    assertThat(entries("log", journal)).hasSize(8);
    assertThat(entries("log", journal, "--turn", 2)).containsExactly(4, 5, 6, 7);
    assertThat(entries("log", journal, "--kind", "rehost,CORRECTION")).containsExactly(6, 7);
    assertThat(entries("log", journal, "--player", 1, "--kind", "command", "--turn", 2))
        .containsExactly(4);
    assertThat(entries("log", journal, "--player", 2, "--kind", "command")).isEmpty();
  }

  @Test
  void theLogOfACactusGameHasTheCommandsThatCameInItsFiles() throws IOException {
    GameFolder game =
        new GameFolder(root, "g").played(1).nextTurn().append("xterncmd.ext", "3: build 1");
    game.host().succeeds();

    assertThat(Cli.run("log", game.path, "--player", 3, "--turn", 2).succeeds().out())
        .contains("Player 3 sends, in xterncmd.ext: build 1", "plants none on #1: You must own")
        .doesNotContain("Player 1");
    assertThat(Cli.run("log", game.path, "--kind", "command").succeeds().out())
        .contains("build 1")
        .doesNotContain("plants");
  }

  @Test
  void theLogOfABrokenChainIsListedAndExitsWithOne() throws IOException {
    List<SealedEntry> entries = new ArrayList<>(History.of(PLAYED).entries());
    entries.remove(3);
    Cli.run("log", new History(entries).savedAs(root.resolve("g.avro")))
        .failsWith(1, "Turn 3 is closed", "breaks at entry 4");
  }

  @Test
  void showGivesTheStateThatCountsOrThatOfAVoidedEntry() throws IOException {
    Path journal = History.of(PLAYED).savedAs(root.resolve("g.avro"));

    JsonNode second = json("show", journal, "--turn", 2);
    assertThat(second.get("entry").asInt()).isEqualTo(7);
    assertThat(second.at("/scores/standings/0/total").asInt()).isZero();
    assertThat(Cli.run("show", journal, "--entry", 6).succeeds().out())
        .contains("Entry 7 has since voided this", "Corrections", "Vessels");
    Cli.run("show", journal, "--turn", 4)
        .failsWith(2, "turn 4 has no standings", "from turn 0 to 3");
  }

  @ParameterizedTest
  @CsvSource({
    "cactus-1, planets, owner",
    "dwarfs-1, caves, reserves",
    "raiders-1, vessels, hull",
    "zerox-1, fields, resource"
  })
  void showHasWhatNoPlayerSeesInEveryGame(String golden, String table, String column)
      throws IOException {
    Path journal = Path.of("src/test/resources/golden", golden + ".avro");

    JsonNode rows =
        json("show", journal)
            .get("tables")
            .valueStream()
            .filter(one -> one.get("name").asText().equals(table))
            .findFirst()
            .orElseThrow()
            .get("rows");
    assertThat(rows.findValues(column)).isNotEmpty().hasSize(rows.size());
    assertThat(Cli.run("show", journal).succeeds().out())
        .containsIgnoringCase(column)
        .contains("Standings after turn");
    assertThat(entries("log", journal)).hasSize(json("audit", journal).at("/0/entries").asInt());
  }

  @Test
  void showAgreesWithTheHostsOwnStateOfThatTurn() throws IOException {
    GameFolder game = new GameFolder(root, "g").played(6);
    Snapshot then = game.state();
    game.played(3);

    JsonNode tables = json("show", game.path, "--turn", 6).get("tables");
    assertThat(tables.at("/1/rows").findValues("score"))
        .map(JsonNode::asInt)
        .isEqualTo(then.accounts().stream().map(Account::score).toList());
    assertThat(tables.at("/2/rows").valueStream().filter(row -> !row.get("builder").isNull()))
        .hasSize(then.plantings().size());
  }

  @Test
  void diffSaysWhereTwoJournalsPart() throws IOException {
    Path whole = History.of(PLAYED).savedAs(root.resolve("a.avro"));
    Path start = History.of(PLAYED.subList(0, 3)).savedAs(root.resolve("b.avro"));
    Path fork =
        History.of(
                List.of(
                    PLAYED.get(0),
                    PLAYED.get(1),
                    PLAYED.get(2),
                    command(2, "mv s0 6 6"),
                    new CorrectScore("c", 1, 9, "x")))
            .savedAs(root.resolve("c.avro"));

    assertThat(Cli.run("diff", whole, whole).succeeds().out()).contains("the same 8 entries");
    Cli.run("diff", whole, start).failsWith(1, "One is the start of the other");
    Cli.run("diff", whole, fork)
        .failsWith(
            1,
            "part at entry 4",
            "input.text is mv s0 5 5 in A, and mv s0 6 6 in B",
            "A after turn 3");
    JsonNode result = Http.JSON.readTree(Cli.run("diff", whole, fork, "--json").out());
    assertThat(
            result.get("relation").asText() + result.get("shared") + result.at("/b/parting/entry"))
        .isEqualTo("FORKED34");
    Cli.run("diff", whole, Files.writeString(root.resolve("text"), "no journal"))
        .failsWith(2, "text: not a journal");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "deflate", "snappy", "zstandard"})
  void aJournalThatAvroHasRecompressedIsReadOrNamedAndNeverFailed(String codec) throws IOException {
    Path copy = root.resolve("copy.avro");
    try (DataFileReader<Object> in =
            new DataFileReader<>(
                History.of(PLAYED).savedAs(root.resolve("g.avro")).toFile(),
                new GenericDatumReader<>());
        DataFileWriter<Object> out =
            new DataFileWriter<>(new GenericDatumWriter<>())
                .setCodec(CodecFactory.fromString(codec))) {
      out.create(in.getSchema(), copy.toFile()).appendAllFrom(in, true);
    }

    for (String command : List.of("audit", "log", "show")) {
      Cli run = Cli.run(command, copy);
      if (List.of("null", "deflate").contains(codec)) run.succeeds();
      else run.failsWith(2, "compressed with '" + codec + "'");
    }
  }

  private static List<Integer> entries(Object... args) throws IOException {
    return json(args).valueStream().map(line -> line.get("entry").asInt()).toList();
  }

  private static JsonNode json(Object... args) throws IOException {
    return Http.JSON.readTree(
        Cli.run(Stream.concat(Stream.of(args), Stream.of("--json")).toArray()).succeeds().out());
  }
}
