package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.cli.client.JournalImport;
import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.RemoteJournal;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.processor.audit.Audit;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.site.GameDescription;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Move journals into a service, which decides every entry again. Needs TURNLOG_TOKEN.")
public final class ImportCommand extends ConsoleCommand {

  @Option(names = "--server", required = true, paramLabel = "URL", description = "The service.")
  private URI server;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Journal files or game directories.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    JournalRoutes service = new JournalRoutes(server, console.token());
    for (Path path : paths) {
      JournalSource journal = JournalPaths.journalAt(path);
      // The service would find the same, but only after it had taken the entries before.
      JournalEnd end = new JournalEnd();
      Finding finding = Audit.of(path.toString(), journal, List.of(end));
      if (finding.status() != Finding.Status.VERIFIED)
        throw new BadInputException(path + ": refused: " + finding.message());
      String game = requireNonNull(finding.game());
      requireNoNewTurnIfOver(game, end);
      Optional<Instant> played = end.timeOfLastTurn(path);
      long added =
          played.isPresent()
              ? JournalImport.send(
                  service, journal, game, finding.entries(), end.entry(), played.get())
              : JournalImport.send(service, journal, game, finding.entries());
      if (Files.isDirectory(path) && Files.isWritable(path))
        HomeNote.update(new Folder(path), new RemoteJournal(service, game, Optional.empty()));
      console.say(
          "Imported %s: %s of %s."
              .formatted(game, Text.count(added, "new entry", "new entries"), finding.entries()));
      if (added > 0 && end.awaitsFinish())
        console.say(
            "By its last turn the game is over. Seat its people, and then publish its result with: turnlog game finish "
                + game);
    }
    return ExitStatus.DONE;
  }

  /**
   * The service would take a rehost of a game that only its rules have ended, and all that follows.
   */
  private void requireNoNewTurnIfOver(String game, JournalEnd end) throws IOException {
    ApiClient site = ApiClient.forHost(server, console.token());
    if (site.find(ApiClient.gamePath(game)).isEmpty()) return;
    GameDescription served = site.game(site.get(ApiClient.gamePath(game)));
    if (served.over() && end.entry() > served.sequence())
      throw new BadInputException(
          "game " + game + " is finished on " + site + ", and takes no more turns");
  }
}
