package dev.turnlog.deploy.cli;

import static java.util.stream.Collectors.joining;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.replay.WhatIf;
import dev.turnlog.projections.ledger.Table;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Standing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Replay a game under other settings, and show both outcomes. Nothing is written.")
public final class WhatIfCommand extends ConsoleCommand {

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PATH",
      description = "A journal file or a game directory.")
  private @Nullable String path;

  @Option(
      names = "--set",
      paramLabel = "Option=Value",
      description = "An option for the whole game, such as TurnScore=2 or Quirks=Yes.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Parameters(
      index = "1..*",
      paramLabel = "Option=Value",
      description = "More options, so that one --set serves for several.")
  private Map<String, String> moreOptions = new LinkedHashMap<>();

  @Option(names = "--quirks", negatable = true, description = "Short for --set Quirks=Yes, or No.")
  private @Nullable Boolean quirks;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private ServedGame served = new ServedGame();

  @Override
  public Integer call() throws IOException {
    List<Setting> overrides = new ArrayList<>();
    if (served.isNamed()
        && path != null
        && path.contains("=")) { // no journal stands before the options
      options.put(path.substring(0, path.indexOf('=')), path.substring(path.indexOf('=') + 1));
      path = null;
    }
    options.putAll(moreOptions);
    options.forEach((name, value) -> overrides.add(new Setting(name.strip(), value.strip())));
    if (quirks != null) overrides.add(new Setting("Quirks", quirks ? "Yes" : "No"));
    if (overrides.isEmpty())
      throw new BadInputException("nothing to vary; pass --set Option=Value");
    WhatIf both;
    try (JournalCopy journal = served.or(path == null ? null : Path.of(path), console)) {
      both = journal.read(source -> WhatIf.run(new Engine(Rulesets.RELEASED), source, overrides));
    }
    if (json) {
      console.emit(Json.of(both));
      return ExitStatus.DONE;
    }
    console.say(
        "Game %s after turn %s, as played and with %s"
            .formatted(
                both.game(),
                both.recorded().turn(),
                overrides.stream().map(s -> s.name() + "=" + s.value()).collect(joining(", "))));
    sideBySide(both).aligned().forEach(console::say);
    console.say(
        "As played, the game %s. With the change it %s."
            .formatted(ending(both.recorded()), ending(both.varied())));
    console.say(
        "The players' moves are held fixed; under other settings they might have played otherwise.");
    return ExitStatus.DONE;
  }

  private static Table sideBySide(WhatIf both) {
    Table table = new Table("Player", "Rank", "Score", "Rank if", "Score if", "Difference");
    for (Standing played : both.recorded().standings()) {
      both.varied().standings().stream()
          .filter(other -> other.player() == played.player())
          .findFirst()
          .ifPresentOrElse(
              other ->
                  table.row(
                      played.player(),
                      played.rank(),
                      played.total(),
                      other.rank(),
                      other.total(),
                      other.total() - played.total()),
              () -> table.row(played.player(), played.rank(), played.total(), "", "", ""));
    }
    return table;
  }

  private static String ending(WhatIf.Result result) {
    return result.endedInTurn() == null ? "has not ended" : "ends in turn " + result.endedInTurn();
  }
}
