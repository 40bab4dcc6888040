package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.cli.client.TokenRefusedException;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.replay.Replay;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.ledger.StatementTables;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Show where each of a player's points came from, and why a build or vote did not count. With --server, a seat's token does for that seat.")
public final class ExplainCommand extends ConsoleCommand {

  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A journal file or a game directory. It is verified as it is read.")
  private @Nullable Path path;

  @Option(
      names = "--player",
      required = true,
      paramLabel = "N",
      description = "The player's number.")
  private int player;

  @Option(names = "--turn", paramLabel = "T", description = "Only this turn.")
  private @Nullable Integer turn;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Option(names = "--csv", description = "Print CSV.")
  private boolean csv;

  @Mixin private ServedGame served = new ServedGame();

  @Override
  public Integer call() throws IOException {
    if (json && csv) throw new BadInputException("choose either --json or --csv");
    Statement statement = statement();
    if (json) {
      console.emit(Json.of(statement));
    } else if (csv) {
      console.emit(StatementTables.forSpreadsheets(statement).csv());
    } else {
      StatementTables.forPeople(statement).aligned().forEach(console::say);
      console.say(
          "Player %s of %s has %s after turn %s."
              .formatted(
                  player,
                  statement.game(),
                  Text.count(statement.score(), "point"),
                  statement.turn()));
    }
    return ExitStatus.DONE;
  }

  private Statement statement() throws IOException {
    try (JournalCopy journal = served.or(path, console)) {
      return journal.read(
          source -> {
            Statement.Reader reader = new Statement.Reader(player);
            new Replay(new Engine(Rulesets.RELEASED), source)
                .run(Set.of(), taken -> reader.accept(taken.sealed()));
            return reader.statement(turn);
          });
    } catch (TokenRefusedException closedToSeats) {
      Statement own = served.statement(player, turn, console);
      console
          .err()
          .println(
              "This is the site's own account: with a seat's token, the journal cannot be read to verify it.");
      return own;
    }
  }
}
