package dev.turnlog.deploy.zerox;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.ingest.zerox.AgentJars;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run Zero X tournaments between sample agents and your own.")
public final class TournamentCommand extends ConsoleCommand {

  @Option(
      names = "--like",
      paramLabel = "N",
      split = ",",
      defaultValue = "8",
      description =
          "The original tournament whose settings to use: 6, 8 (default) or 9. Several make a series with an overall ranking.")
  private List<Integer> models;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "The games per agent in each tournament (default: the original's).")
  private @Nullable Integer games;

  @Option(names = "--set", paramLabel = "Option=Value", description = "An option of every game.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of all chance (default: a new one, which is printed).")
  private @Nullable Long seed;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description =
          "A jar with your agents, or with their libraries. Its code runs with your rights.")
  private List<Path> jars = new ArrayList<>();

  @Option(
      names = "--enter",
      paramLabel = "CLASS",
      description = "The full name of an agent class to enter.")
  private List<String> classNames = new ArrayList<>();

  @Option(
      names = "--journals",
      paramLabel = "DIR",
      description = "Keep each game's journal in this folder.")
  private @Nullable Path journals;

  @Override
  public Integer call() throws IOException {
    if (!jars.isEmpty() && classNames.isEmpty())
      throw new BadInputException("--jar enters nobody; name each agent class with --enter");
    List<Setting> changes =
        options.entrySet().stream()
            .map(option -> new Setting(option.getKey(), option.getValue()))
            .toList();
    List<Tournament> tournaments =
        models.stream().map(model -> Tournament.like(model, changes, games)).toList();
    try (AgentJars own = new AgentJars(jars)) {
      new Series(
              own.entrants(classNames),
              seed != null ? seed : new SecureRandom().nextLong(),
              journals,
              console)
          .play(tournaments);
    }
    return ExitStatus.DONE;
  }
}
