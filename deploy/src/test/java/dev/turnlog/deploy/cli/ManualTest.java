package dev.turnlog.deploy.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.Audience;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.deploy.terminal.ListedCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ManualTest {
  private static final Path DOCS = Path.of("../docs");
  private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]*)#?([^)]*)\\)");

  @Test
  void theListOfCommandsIsMadeFromTheProgram() throws IOException {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    CommandLine turnlog = Main.withAllCommands(new Console(nowhere, nowhere, Map.of(), false));
    StringBuilder page =
        new StringBuilder(
            """
        # Commands

        This list is made from the program. `turnlog COMMAND --help` gives a command's options.
        %s
        """
                .formatted(turnlog.getCommandSpec().usageMessage().footer()[1]));
    for (Audience audience : Audience.values()) {
      page.append("\n## ").append(audience.heading()).append("\n\n");
      for (ListedCommand command : Commands.with(Plugins.INSTALLED).byName().values())
        if (command.audience() == audience)
          page.append(item(turnlog.getSubcommands().get(command.name())));
    }
    Path draft = Files.writeString(Path.of("target/commands.md"), page);

    assertThat(DOCS.resolve("commands.md"))
        .as("copy deploy/%s to docs", draft)
        .hasContent(page.toString());
  }

  @Test
  void everyLinkLeadsToAPageAndAHeading() throws IOException {
    List<Path> pages =
        new ArrayList<>(List.of(Path.of("../README.md"), Path.of("../CHANGELOG.md")));
    try (Stream<Path> files = Files.list(DOCS)) {
      files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
    }
    List<String> broken = new ArrayList<>();
    for (Path page : pages)
      for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || !(link.group(2).isEmpty() || anchorsOf(target).contains(link.group(2))))
          broken.add(page.getFileName() + ": " + link.group());
      }
    assertThat(pages).hasSizeGreaterThan(20);
    assertThat(broken).isEmpty();
  }

  private static String item(CommandLine command) {
    String parts =
        command.getSubcommands().values().stream()
            .distinct()
            .map(part -> "`" + part.getCommandName() + "`")
            .collect(joining(", "));
    return "- `%s`: %s%s\n"
        .formatted(
            command.getCommandName(),
            command.getCommandSpec().usageMessage().description()[0].replace("<(", "\\<("),
            parts.isEmpty() ? "" : " Its commands are " + parts + ".");
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-'))
        .toList();
  }
}
