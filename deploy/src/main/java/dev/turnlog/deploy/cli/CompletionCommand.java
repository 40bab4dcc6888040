package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    description = "Print a script for tab completion in bash and zsh: source <(turnlog completion)")
public final class CompletionCommand extends ConsoleCommand {
  @Override
  public Integer call() {
    console.emit(AutoComplete.bash("turnlog", Main.withAllCommands(console)));
    return ExitStatus.DONE;
  }
}
