package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.client.ServiceClient;
import dev.turnlog.deploy.host.DirectoryLock;
import dev.turnlog.deploy.host.JournalHome;
import dev.turnlog.deploy.host.LocalJournal;
import dev.turnlog.deploy.host.RemoteJournal;
import dev.turnlog.deploy.host.ServerNote;
import dev.turnlog.deploy.host.Session;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The game that an operator's act is for: a game directory, or a game of a service. */
final class OperatorTarget {
  @Parameters(
      arity = "0..1",
      paramLabel = "GAMEDIR",
      description = "The game directory, if the game has its journal there.")
  private @Nullable Path directory;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "The service, if the game is there. Needs --game and TURNLOG_TOKEN.")
  private @Nullable URI server;

  @Option(names = "--game", paramLabel = "ID", description = "The game's id in the service.")
  private @Nullable String game;

  /**
   * Takes the act that {@code choose} makes for the game as it stands. Returns its entry, unless it
   * was a repeat.
   */
  Optional<Entry> act(Console console, Function<Session, Input> choose) throws IOException {
    if (server != null && game != null && directory == null) {
      return act(
          new RemoteJournal(new ServiceClient(server, console.token()), game, Optional.empty()),
          choose,
          Optional.empty(),
          console);
    }
    if (server != null || game != null || directory == null)
      throw new BadInputException("name either a game directory, or --server and --game");
    try (DirectoryLock unused = DirectoryLock.acquire(directory)) {
      Folder folder = new Folder(directory);
      return act(LocalJournal.in(folder), choose, Optional.of(folder), console);
    }
  }

  private static Optional<Entry> act(
      JournalHome home, Function<Session, Input> choose, Optional<Folder> folder, Console console)
      throws IOException {
    Session session = Session.open(home, "", 0);
    Optional<Snapshot> onDisk =
        folder.isPresent() ? GameDirectory.readState(folder.get()) : Optional.empty();
    if (folder.isPresent())
      ServerNote.checkLocalRun(folder.get(), onDisk, session.chronicle(), console);
    if (session.openTurn() == 0) throw new BadInputException(home + ": there is no such journal");
    if (onDisk.isPresent() && !session.chronicle().knows(onDisk.get())) {
      throw new BadInputException(
          folder.get().file(CactusHst.NAME)
              + ": it is at odds with the journal; run 'turnlog host --adopt' first, or delete it");
    }
    session.take(choose.apply(session));
    Optional<Entry> added = session.newEntries().stream().findFirst();
    Optional<Snapshot> state = session.commit().chronicle().state();
    if (folder.isPresent() && state.isPresent())
      Delivery.ofState(folder.get(), state.get()).write();
    return added;
  }
}
