package dev.turnlog.deploy.cli;

import static dev.turnlog.deploy.terminal.Audience.AUDITORS;
import static dev.turnlog.deploy.terminal.Audience.EVERYBODY;
import static dev.turnlog.deploy.terminal.Audience.PLAYERS;
import static dev.turnlog.deploy.terminal.Audience.SITE_HOSTS;
import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.cli.site.BackupCommand;
import dev.turnlog.deploy.cli.site.DeadLettersCommand;
import dev.turnlog.deploy.cli.site.GameCommand;
import dev.turnlog.deploy.cli.site.HistoryCommand;
import dev.turnlog.deploy.cli.site.PersonCommand;
import dev.turnlog.deploy.cli.site.RestoreCommand;
import dev.turnlog.deploy.cli.site.SeatCommand;
import dev.turnlog.deploy.cli.site.TokenCommand;
import dev.turnlog.deploy.cli.site.WebhookCommand;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.Audience;
import dev.turnlog.deploy.terminal.ListedCommand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;

/** turnlog's own commands, and those that the installed games bring. */
record Commands(Map<String, ListedCommand> byName, List<String> complaints) {
  private static final List<ListedCommand> OWN =
      List.of(
          new ListedCommand("serve", SITE_HOSTS, ServeCommand.class),
          new ListedCommand("game", SITE_HOSTS, GameCommand.class),
          new ListedCommand("person", SITE_HOSTS, PersonCommand.class),
          new ListedCommand("seat", SITE_HOSTS, SeatCommand.class),
          new ListedCommand("token", SITE_HOSTS, TokenCommand.class),
          new ListedCommand("webhook", SITE_HOSTS, WebhookCommand.class),
          new ListedCommand("history", SITE_HOSTS, HistoryCommand.class),
          new ListedCommand("dead-letters", SITE_HOSTS, DeadLettersCommand.class),
          new ListedCommand("backup", SITE_HOSTS, BackupCommand.class),
          new ListedCommand("restore", SITE_HOSTS, RestoreCommand.class),
          new ListedCommand("import", SITE_HOSTS, ImportCommand.class),
          new ListedCommand("export", SITE_HOSTS, ExportCommand.class),
          new ListedCommand("correct", SITE_HOSTS, CorrectCommand.class),
          new ListedCommand("resume", SITE_HOSTS, ResumeCommand.class),
          new ListedCommand("upgrade", SITE_HOSTS, UpgradeCommand.class),
          new ListedCommand("key", SITE_HOSTS, KeyCommand.class),
          new ListedCommand("plugins", SITE_HOSTS, PluginsCommand.class),
          new ListedCommand("play", PLAYERS, PlayCommand.class),
          new ListedCommand("audit", AUDITORS, AuditCommand.class),
          new ListedCommand("explain", AUDITORS, ExplainCommand.class),
          new ListedCommand("log", AUDITORS, LogCommand.class),
          new ListedCommand("show", AUDITORS, ShowCommand.class),
          new ListedCommand("diff", AUDITORS, DiffCommand.class),
          new ListedCommand("what-if", AUDITORS, WhatIfCommand.class),
          new ListedCommand("watch", AUDITORS, WatchCommand.class),
          new ListedCommand("demo", EVERYBODY, DemoCommand.class),
          new ListedCommand("completion", EVERYBODY, CompletionCommand.class));

  static Commands with(Plugins plugins) {
    Commands all = new Commands(new LinkedHashMap<>(), new ArrayList<>(plugins.refusals()));
    for (ListedCommand command : OWN) all.byName.put(command.name(), command);
    for (Plugins.Installed plugin : plugins.installed())
      for (ListedCommand command : plugin.game().commands())
        if (all.byName.putIfAbsent(command.name(), command) != null)
          all.complaints.add(
              "%s: its command %s is left out, since that name is taken"
                  .formatted(plugin.origin(), command.name()));
    return all;
  }

  /** The list in the help, with a heading for each audience. */
  String grouped(Help help) {
    StringBuilder text = new StringBuilder();
    for (Audience audience : Audience.values()) {
      Map<String, Help> group = new LinkedHashMap<>(help.subcommands());
      group.keySet().removeIf(name -> requireNonNull(byName.get(name)).audience() != audience);
      if (!group.isEmpty())
        text.append(help.createHeading("%n" + audience.heading() + ":%n"))
            .append(help.commandList(group));
    }
    return text.toString();
  }
}
