package dev.turnlog.deploy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.cli.client.ServiceUnreachableException;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.HeadStart;
import dev.turnlog.deploy.terminal.ListedCommand;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.FileErrors;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code turnlog} program. */
@Command(
    name = "turnlog",
    description = "An event-sourced referee for turn-based games.",
    footer = {
      "",
      "Exit status: 0 done, 1 a difference was found, 2 bad usage or input, 3 server unreachable."
    },
    usageHelpWidth = 100,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Main {
  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      order = 1000,
      description = "Show a stack trace with an error.")
  private boolean verbose;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  @SuppressWarnings("SystemConsoleNull") // null is the only sign of a pipe before Java 22
  public static void main(String[] args) {
    HeadStart.begin();
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(run(new Console(out, err, System.getenv(), System.console() != null), args));
  }

  /** Runs one command, and returns its exit status. */
  public static int run(Console console, String... args) {
    Main main = new Main();
    try {
      Commands commands = Commands.with(Plugins.INSTALLED);
      for (String complaint : commands.complaints()) console.warn(complaint);
      ListedCommand named = args.length == 0 ? null : commands.byName().get(args[0]);
      if (named == null) return main.parseAndRun(main.withAll(commands, console), console, args);
      // Only that one, since inspecting all takes a tenth of a second.
      ConsoleCommand command = named.create(console);
      if (command.takes(List.of(args))) return command.call();
      return main.parseAndRun(
          withHelp(new CommandLine(main))
              .addSubcommand(args[0], withHelp(new CommandLine(command))),
          console,
          args);
    } catch (Exception | Error e) {
      // Left alone it would exit with 1, which says that an audit found a difference.
      return main.report(e, console);
    }
  }

  private int parseAndRun(CommandLine line, Console console, String[] args) {
    line.getCommandSpec()
        .version(
            "turnlog "
                + requireNonNullElse(
                    Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
    line.setOut(console.out())
        .setErr(console.err())
        .registerConverter(URI.class, Main::url)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true);
    line.setParameterExceptionHandler(
        (mistake, given) -> {
          console.complain(
              mistake.getMessage()
                  + "; see '"
                  + mistake.getCommandLine().getCommandSpec().qualifiedName()
                  + " --help'");
          return ExitStatus.BAD_INPUT;
        });
    line.setExecutionExceptionHandler((failure, command, parsed) -> report(failure, console));
    if (args.length == 0) {
      line.usage(console.err());
      return ExitStatus.BAD_INPUT;
    }
    return line.execute(args);
  }

  static CommandLine withAllCommands(Console console) {
    return new Main().withAll(Commands.with(Plugins.INSTALLED), console);
  }

  private CommandLine withAll(Commands commands, Console console) {
    CommandLine line = withHelp(new CommandLine(this));
    Map<String, IHelpSectionRenderer> sections = new HashMap<>(line.getHelpSectionMap());
    sections.remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
    sections.put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, commands::grouped);
    for (ListedCommand command : commands.byName().values())
      line.addSubcommand(command.name(), withHelp(new CommandLine(command.create(console))));
    line.getCommandSpec().usageMessage().sectionMap(sections);
    return line;
  }

  /** The text is not repeated, since it may hold a password. */
  private static URI url(String text) {
    try {
      return new URI(text);
    } catch (URISyntaxException e) {
      throw new TypeConversionException("it takes a URL such as http://127.0.0.1:8080");
    }
  }

  /** A command may have its own use for -h, as RANDGEN does. */
  private static CommandLine withHelp(CommandLine command) {
    command.getSubcommands().values().stream().distinct().forEach(Main::withHelp);
    CommandSpec spec = command.getCommandSpec();
    String[] names =
        spec.optionsMap().containsKey("-h")
            ? new String[] {"--help"}
            : new String[] {"-h", "--help"};
    spec.addOption(
        CommandLine.Model.OptionSpec.builder(names)
            .usageHelp(true)
            .order(1001)
            .description("Show this help.")
            .build());
    return command;
  }

  private int report(Throwable thrown, Console console) {
    Throwable failure = unwrapped(thrown);
    if (failure instanceof IOException io) {
      console.complain(FileErrors.describe(io));
    } else if (failure instanceof BadInputException
        || failure instanceof InvalidPathException
        || failure instanceof Discrepancy) {
      console.complain(String.valueOf(failure.getMessage()));
    } else if (failure instanceof OutOfMemoryError) {
      console.complain("out of memory; give Java more, as with TURNLOG_OPTS=-Xmx2g");
    } else {
      console.complain(
          "unexpected failure: " + failure + (verbose ? "" : "; --verbose shows where"));
    }
    if (verbose) thrown.printStackTrace(console.err());
    if (failure instanceof Discrepancy) return ExitStatus.DIFFERENCE;
    return failure instanceof ServiceUnreachableException
        ? ExitStatus.UNREACHABLE
        : ExitStatus.BAD_INPUT;
  }

  private static Throwable unwrapped(Throwable thrown) {
    Throwable cause = thrown.getCause();
    boolean onlyCarries =
        thrown instanceof UncheckedIOException
            || thrown instanceof CompletionException
            || thrown instanceof ExecutionException;
    return onlyCarries && cause != null ? unwrapped(cause) : thrown;
  }
}
