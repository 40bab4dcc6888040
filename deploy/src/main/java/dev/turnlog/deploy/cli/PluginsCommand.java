package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.processor.Rulesets;
import picocli.CommandLine.Command;

@Command(description = "List the installed games, and say which plug-ins are refused.")
public final class PluginsCommand extends ConsoleCommand {
  @Override
  public Integer call() {
    for (Plugins.Installed plugin : Plugins.INSTALLED.installed()) {
      String name = plugin.game().ruleset();
      console.say(
          "%-12s rules %s, %s"
              .formatted(name, Rulesets.RELEASED.newestVersion(name), plugin.origin()));
    }
    return Plugins.INSTALLED.refusals().isEmpty() ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
  }
}
