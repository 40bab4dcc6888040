package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.journal.OperatorAct;
import dev.turnlog.deploy.journal.RemoteJournal;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.ingest.Upgrade;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Outcome;
import dev.turnlog.schemas.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Move a running game to the newest version of its rules, as a new entry.")
public final class UpgradeCommand extends ConsoleCommand {

  @Mixin private OperatorTarget target;

  @Option(names = "--all", description = "Every game of the service.")
  private boolean all;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  private final List<Upgrade.Result> results = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    int status = ExitStatus.DONE;
    if (all) {
      status = upgradeAll(target.wholeService(console));
    } else if (target.isServed()) {
      RemoteJournal remote = target.served(console);
      tell(remote.service().upgrade(remote.game()));
    } else {
      OperatorAct.Done done = target.act(console, found -> upgradeOf(found).input());
      tell(upgradeOf(done.game()).result(done.entry().map(Entry::sequence)));
    }
    if (json) console.emit(Json.of(all ? results : results.get(0)));
    return status;
  }

  private static Upgrade upgradeOf(GameMemory game) {
    return new Upgrade(
        game.id(),
        game.rulesVersion(),
        Rulesets.RELEASED.newestVersion(game.ruleset()),
        game.isSuspended());
  }

  /** One game that cannot be upgraded does not hold up the others. */
  private int upgradeAll(JournalRoutes service) throws IOException {
    Set<String> games = service.games().keySet();
    for (String id : games) {
      try {
        tell(service.upgrade(id));
      } catch (BadInputException refused) {

        console.complain(id + ": " + refused.getMessage());
      }
    }
    long upgraded = results.stream().filter(result -> result.outcome() == Outcome.TAKEN).count();
    if (!json) console.say(upgraded + " of " + Text.count(games.size(), "game") + " upgraded.");
    return results.size() == games.size() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
  }

  private void tell(Upgrade.Result result) {
    results.add(result);
    if (json) return;
    String rules = "version " + result.rulesVersion() + " of its rules";
    console.say(
        "Game "
            + result.game()
            + (result.sequence() == null
                ? " is already on " + rules + ", the newest."
                : " is upgraded to "
                    + rules
                    + " in entry "
                    + result.sequence()
                    + ". The turns scored so far stay as they are."));
  }
}
