package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.ProgressBar;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.files.AtomicFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Save the journal of one --game, or of --all, from a service. Needs TURNLOG_TOKEN.")
public final class ExportCommand extends ConsoleCommand {

  @Option(names = "--server", required = true, paramLabel = "URL", description = "The service.")
  private URI server;

  @Option(names = "--game", paramLabel = "ID", description = "The game.")
  private @Nullable String game;

  @Option(names = "--all", description = "Every game, each as ID.avro in the folder that -o names.")
  private boolean all;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "PATH",
      description = "Where to. Only an earlier export of the same history is replaced.")
  private Path output;

  @Override
  public Integer call() throws IOException {
    if (all == (game != null)) throw new BadInputException("name either --game or --all");
    JournalRoutes service = new JournalRoutes(server, console.token());
    if (game != null) {
      save(service, game, output);
      HomeNote.markExported(output, game);
      console.say("Exported " + game + " to " + output + ".");
      return ExitStatus.DONE;
    }
    Set<String> games = service.games().keySet();
    Files.createDirectories(output);
    Set<String> names = new HashSet<>();
    try (ProgressBar bar = new ProgressBar(console, "Exporting", games.size())) {
      for (String id : games) {
        // Ids that differ only in case would be one file on Windows and macOS.
        String name =
            names.add(id.toLowerCase(Locale.ROOT))
                ? id
                : id + "~" + names.size() + "~" + Integer.toHexString(id.hashCode());
        save(service, id, output.resolve(name + ".avro"));
        bar.advance();
      }
    }
    console.say("Exported " + Text.count(games.size(), "game") + " to " + output + ".");
    return ExitStatus.DONE;
  }

  private static void save(JournalRoutes service, String game, Path file) throws IOException {
    LocalJournal.requirePlaceFor(file);
    Path fetched = Files.createTempFile("turnlog-export", ".avro");
    try {
      if (!service.saveJournal(game, fetched))
        throw new BadInputException(service + ": there is no game " + game);
      if (Files.exists(file)
          && Files.size(file) > 0
          && !JournalSource.ofAny(fetched).startsWith(JournalSource.ofAny(file))) {
        throw new BadInputException(
            file
                + ": it holds something that the service's journal of "
                + game
                + " does not; move it away, or name another file");
      }
      AtomicFile.write(file, target -> Files.copy(fetched, target));
      Files.setLastModifiedTime(file, Files.getLastModifiedTime(fetched));
    } finally {
      Files.delete(fetched);
    }
  }
}
