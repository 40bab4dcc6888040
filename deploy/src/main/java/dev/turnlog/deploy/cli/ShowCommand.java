package dev.turnlog.deploy.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.processor.replay.PastGame;
import dev.turnlog.projections.ledger.Table;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.StandingsPublished;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Show the whole of a game as it stood, with what no player could see. It is verified up to there.")
public final class ShowCommand extends ConsoleCommand {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A journal file or a game directory.")
  private @Nullable Path path;

  @Option(
      names = "--turn",
      paramLabel = "T",
      description = "After this turn and its corrections (default: after the last entry).")
  private @Nullable Integer turn;

  @Option(
      names = "--entry",
      paramLabel = "N",
      description = "After this entry instead, even if a rehost has voided it.")
  private @Nullable Long entry;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private ServedGame served = new ServedGame();

  @Override
  public Integer call() throws IOException {
    if (turn != null && entry != null)
      throw new BadInputException("choose either --turn or --entry");
    Engine engine = new Engine(Rulesets.RELEASED);
    PastGame game;
    try (JournalCopy journal = served.or(path, console)) {
      game =
          journal.read(
              source ->
                  turn == null
                      ? PastGame.afterEntry(engine, source, entry)
                      : PastGame.afterTurn(engine, source, turn));
    }
    if (json) {
      console.emit(Json.of(game));
      return ExitStatus.DONE;
    }
    StandingsPublished scores = game.scores();
    console.say(
        "Game %s (%s, rules version %s) after entry %s: %s.%s"
            .formatted(
                game.game(),
                game.ruleset(),
                game.rulesVersion(),
                game.entry(),
                scores != null && scores.ended()
                    ? "it is over after turn " + scores.turn()
                    : "turn " + game.openTurn() + " is open",
                game.voidedBy() == null
                    ? ""
                    : " Entry " + game.voidedBy() + " has since voided this."));
    if (scores != null)
      print(new Ruleset.Table("standings after turn " + scores.turn(), scores.standings()));
    game.tables().forEach(this::print);
    return ExitStatus.DONE;
  }

  private void print(Ruleset.Table table) {
    if (table.rows().isEmpty()) return;
    JsonNode rows = JSON.valueToTree(table.rows());
    Table text =
        new Table(
            rows.get(0).properties().stream()
                .map(column -> heading(column.getKey()))
                .toArray(String[]::new));
    for (JsonNode row : rows) text.row(row.valueStream().map(ShowCommand::cell).toArray());
    console.say("");
    console.say(heading(table.name()));
    text.aligned().forEach(console::say);
  }

  private static String heading(String name) {
    String words = name.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** Fractions are rounded here, and whole in JSON. */
  private static Object cell(JsonNode value) {
    if (value.isIntegralNumber()) return value.longValue();
    if (value.isNumber())
      return BigDecimal.valueOf(value.doubleValue()).setScale(2, RoundingMode.HALF_UP);
    if (value.isBoolean()) return value.booleanValue() ? "yes" : "no";
    if (value.isArray())
      return value.valueStream().map(item -> cell(item).toString()).collect(joining(", "));
    if (value.isObject())
      return value.properties().stream()
          .map(field -> field.getKey() + "=" + cell(field.getValue()))
          .collect(joining(" "));
    return value.isNull() ? "" : value.asText();
  }
}
