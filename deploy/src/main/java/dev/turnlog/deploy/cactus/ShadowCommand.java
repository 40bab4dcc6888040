package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cli.JournalCopy;
import dev.turnlog.deploy.cli.ServedGame;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.replay.Replay;
import dev.turnlog.projections.cactus.ShadowedTurns;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List the turns that 'host --shadow' has compared with the original add-on, and each difference.")
public final class ShadowCommand extends ConsoleCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A game directory or a journal file. It is verified as it is read.")
  private @Nullable Path path;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private ServedGame served = new ServedGame();

  @Override
  public Integer call() throws IOException {
    ShadowedTurns turns = new ShadowedTurns();
    try (JournalCopy journal = served.orAsNoted(path, console)) {
      journal.read(
          source ->
              new Replay(new Engine(Rulesets.RELEASED), source)
                  .run(Set.of(), taken -> turns.accept(taken.entry())));
    }
    ShadowedTurns.Report report = turns.report(turnOnDisk());
    if (report.compared().isEmpty())
      throw new BadInputException(
          "no turn of game "
              + report.game()
              + " has been compared; 'turnlog host --shadow PROGRAM' does that");
    if (json) console.emit(Json.of(report));
    else tell(report);
    return report.differences().isEmpty() ? ExitStatus.DONE : ExitStatus.DIFFERENCE;
  }

  private int turnOnDisk() throws IOException {
    return path != null && Files.isDirectory(path)
        ? GameDirectory.readState(new Folder(path)).map(Snapshot::turn).orElse(0)
        : 0;
  }

  private void tell(ShadowedTurns.Report report) {
    console.say(
        "Game "
            + report.game()
            + " was compared with the original in "
            + TurnRanges.of(report.compared())
            + ".");
    if (!report.missed().isEmpty())
      console.say(
          "Not compared, since turnlog failed or was not run: "
              + TurnRanges.of(report.missed())
              + ".");
    report
        .differences()
        .forEach(difference -> console.say("Turn " + difference.turn() + ", " + difference.what()));
    console.say(
        Text.count(report.compared().size(), "turn")
            + " compared, "
            + (report.differences().isEmpty()
                ? "no difference"
                : Text.count(report.differences().size(), "difference"))
            + ".");
  }
}
