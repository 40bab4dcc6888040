package dev.turnlog.deploy.cactus;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.cactus.HostRun.Flag;
import dev.turnlog.deploy.client.ServiceClient;
import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.signing.KeyFile;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.ingest.vgap.CactusIni;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.Dumps;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.signed.SigningKey;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "host",
    description =
        "Score one turn of a VGA Planets game. Put this where cactus stood in auxhost2.ini.")
public final class HostCommand extends ConsoleCommand {

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "GAMEDIR",
      description = "The game directory. Only -dc works without one.")
  private @Nullable Path gameDirectory;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "ROOTDIR",
      description = "Where the map and names are, if the game has none (default: here).")
  private Path rootDirectory = Path.of(".");

  @Option(
      names = {"-i", "--i"},
      description = "Also write c2score.txt and c2ref.txt for c2host.")
  private boolean c2host;

  @Option(
      names = {"-dc", "--dc"},
      description = "Only print the configuration, fit to save as cactus.ini.")
  private boolean dumpConfiguration;

  @Option(
      names = {"-ds", "--ds"},
      description = "Only print the status that cactus.hst holds.")
  private boolean dumpStatus;

  @Option(
      names = "--quirks",
      description = "Follow the original program where it departs from its manual.")
  private boolean quirks;

  @Option(names = "--dry-run", description = "Show what the run would do, and write nothing.")
  private boolean dryRun;

  @Option(
      names = "--rehost",
      description = "Score a turn again with new input. This voids all that came after it.")
  private boolean rehost;

  @Option(
      names = "--auto-rehost",
      description =
          "Rehost unasked if the directory was reset to an earlier turn of this same game.")
  private boolean autoRehost;

  @Option(
      names = "--adopt",
      description = "Take the state of a cactus.hst that the journal does not know.")
  private boolean adopt;

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "The game's id (default: the one it has, or else a new one from its name).")
  private @Nullable String gameId;

  @Option(
      names = "--journals",
      paramLabel = "DIR",
      description = "Keep the journal as DIR/ID.avro, outside the game directory and its backups.")
  private @Nullable Path journals;

  @Option(
      names = "--server",
      paramLabel = "URL",
      description =
          "Have a service decide the turn and keep the journal. Needs TURNLOG_TOKEN, and outside c2host --game.")
  private @Nullable URI server;

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description =
          "Sign the turn with this key, and send each player the note. A missing file is made.")
  private @Nullable Path keyFile;

  @Override
  public Integer call() throws IOException {
    if (dumpConfiguration) {
      CactusSettings settings =
          CactusIni.read(
              new Folder(requireNonNullElse(gameDirectory, Path.of("."))), quirks, console::warn);
      Dumps.configuration(settings).forEach(console::say);
      return ExitStatus.DONE;
    }
    if (gameDirectory == null)
      throw new BadInputException("GAMEDIR is missing; see 'turnlog host --help'");
    if (dumpStatus) {
      Dumps.status(status(new Folder(gameDirectory))).forEach(console::say);
    } else if (dryRun) {
      run(gameDirectory);
    } else {
      try (DirectoryLock unused = DirectoryLock.acquire(gameDirectory)) {
        run(gameDirectory);
      }
    }
    return ExitStatus.DONE;
  }

  private void run(Path directory) throws IOException {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    if (c2host) flags.add(Flag.C2HOST);
    if (quirks) flags.add(Flag.QUIRKS);
    if (dryRun) flags.add(Flag.DRY_RUN);
    if (rehost) flags.add(Flag.REHOST);
    if (autoRehost) flags.add(Flag.AUTO_REHOST);
    if (adopt) flags.add(Flag.ADOPT);
    Folder game = new Folder(directory);
    new HostRun(
            game,
            new Folder(rootDirectory),
            home(game),
            Optional.ofNullable(gameId),
            flags,
            key(directory),
            console)
        .run();
  }

  /** A dry run makes no key, and signs with a passing one. */
  private Optional<SigningKey> key(Path game) throws IOException {
    if (keyFile == null) return Optional.empty();
    KeyFile file = new KeyFile(keyFile);
    if (keyFile.toAbsolutePath().normalize().startsWith(game.toAbsolutePath().normalize()))
      console.warn(
          keyFile + " is in the game directory, so whoever gets a copy of that can sign as you");
    if (dryRun && !file.exists())
      return Optional.of(SigningKey.generate(KeyFile.DEFAULT_NAME, List.of()));
    if (file.create(KeyFile.DEFAULT_NAME))
      console.say(
          "Made the signing key "
              + keyFile
              + ". Give the players its verifier key: "
              + file.read().verifier());
    return Optional.of(file.read());
  }

  private JournalHome home(Folder game) throws IOException {
    if (server != null && journals != null)
      throw new BadInputException("choose either --journals or --server");
    HomeChoice choice = new HomeChoice(game, Optional.ofNullable(gameId), console);
    if (server != null) return choice.inService(new ServiceClient(server, console.token()));
    if (journals != null) return choice.inFolder(journals);
    return dumpStatus ? HomeNote.homeOf(game) : LocalJournal.in(game);
  }

  private Snapshot status(Folder game) throws IOException {
    Optional<Snapshot> onDisk = GameDirectory.readState(game);
    if (onDisk.isPresent()) return onDisk.get();
    Optional<Snapshot> journaled =
        JournalSession.open(home(game), 0, new Chronicle(0))
            .flatMap(session -> session.follower().state());
    console.warn(
        game.file(CactusHst.NAME)
            + ": not there, so this is "
            + (journaled.isPresent() ? "the journal's state" : "the state of a new game"));
    return journaled.orElse(
        new Snapshot(
            0,
            Collections.nCopies(Cactus.PLAYERS, new Account(0, 0, 0, false)),
            List.of(),
            List.of()));
  }
}
