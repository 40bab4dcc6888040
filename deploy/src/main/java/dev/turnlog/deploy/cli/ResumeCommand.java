package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.schemas.ResumeGame;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Let a game go on that was suspended because its rules failed.")
public final class ResumeCommand extends ConsoleCommand {

  @Mixin private OperatorTarget target;

  @Option(
      names = "--rules-version",
      paramLabel = "N",
      description = "A newer version of the rules to go on with.")
  private @Nullable Integer rulesVersion;

  @Override
  public Integer call() throws IOException {
    target.act(
        console,
        game -> Optional.of(new ResumeGame("resume-after-" + game.sequence(), rulesVersion)));
    console.say("The game is resumed. The input that suspended it had no effect; send it again.");
    return ExitStatus.DONE;
  }
}
