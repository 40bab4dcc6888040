package dev.turnlog.deploy.cactus;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.signing.KeyFile;
import dev.turnlog.deploy.signing.SignedTurns;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.PlainLine;
import dev.turnlog.ingest.vgap.CactusIni;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.Dumps;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.signed.SigningKey;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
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
  private @Nullable Path rootDirectory;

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
      description = "From now on, follow the original program where it departs from its manual.")
  private boolean quirks;

  @Option(names = "--no-quirks", description = "From now on, follow the manual.")
  private boolean noQuirks;

  @Option(
      names = "--shadow",
      paramLabel = "PROGRAM",
      description =
          "Let the original add-on score the turn; only journal the same input, and compare.")
  private @Nullable String shadowed;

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

  @Mixin private CharsetOption charset = new CharsetOption();

  @Override
  public boolean takes(List<String> arguments) {
    PlainLine line =
        PlainLine.of(
                arguments,
                "host",
                Set.of("-i", "--quirks", "--no-quirks", "--rehost", "--auto-rehost", "--adopt"),
                Set.of("--shadow", "--game", "--journals", "--key", "--charset"))
            .orElse(null);
    if (line == null || line.words().isEmpty() || line.words().size() > 2) return false;
    gameDirectory = Path.of(line.words().get(0));
    if (line.words().size() == 2) rootDirectory = Path.of(line.words().get(1));
    c2host = line.has("-i");
    quirks = line.has("--quirks");
    noQuirks = line.has("--no-quirks");
    rehost = line.has("--rehost");
    autoRehost = line.has("--auto-rehost");
    adopt = line.has("--adopt");
    shadowed = line.options().get("--shadow");
    gameId = line.options().get("--game");
    journals = line.value("--journals", Path::of);
    keyFile = line.value("--key", Path::of);
    charset.takeFrom(line);
    return true;
  }

  @Override
  public Integer call() throws IOException {
    if (shadowed != null) return shadow(shadowed);
    if (dumpConfiguration) {
      Folder game = new Folder(requireNonNullElse(gameDirectory, Path.of(".")));
      boolean mayBeAdopted = game.has(CactusHst.NAME) && InheritedLines.read(game).isEmpty();
      TurnSettings next =
          TurnSettings.choose(
              game, new CactusIni(game), flags(), new Chronicle(0), mayBeAdopted, console::warn);
      Dumps.configuration(next.settings()).forEach(console::say);
    } else if (dumpStatus) {
      Dumps.status(status(new Folder(directory()))).forEach(console::say);
    } else {
      try (Closeable unused = dryRun ? () -> {} : DirectoryLock.acquire(directory())) {
        run(job());
      }
    }
    return ExitStatus.DONE;
  }

  private int shadow(String program) throws IOException {
    List<String> arguments = new ArrayList<>();
    if (c2host) arguments.add("-i");
    if (dumpConfiguration) arguments.add("-dc");
    if (dumpStatus) arguments.add("-ds");
    Stream.of(gameDirectory, rootDirectory)
        .filter(Objects::nonNull)
        .forEach(path -> arguments.add(String.valueOf(path)));
    OriginalProgram original =
        new OriginalProgram(
            program,
            arguments,
            Optional.ofNullable(console.environment().get(OriginalProgram.STATUS_VARIABLE))
                .map(Path::of));
    if (dryRun)
      throw new BadInputException("the original add-on has no dry run; drop --shadow or --dry-run");
    return dumpConfiguration || dumpStatus
        ? original.run()
        : new ShadowRun(console).run(original, directory(), this::job);
  }

  private Path directory() {
    if (gameDirectory == null)
      throw new BadInputException("GAMEDIR is missing; see 'turnlog host --help'");
    return gameDirectory;
  }

  private HostJob job() throws IOException {
    Folder game = new Folder(directory(), charset.get());
    Folder root = new Folder(requireNonNullElse(rootDirectory, Path.of(".")), game.charset());
    return new HostJob(game, root, home(game), Optional.ofNullable(gameId), flags(), console);
  }

  private Set<Flag> flags() {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    if (c2host) flags.add(Flag.C2HOST);
    if (quirks) flags.add(Flag.QUIRKS);
    if (noQuirks) flags.add(Flag.NO_QUIRKS);
    if (dryRun) flags.add(Flag.DRY_RUN);
    if (rehost) flags.add(Flag.REHOST);
    if (autoRehost) flags.add(Flag.AUTO_REHOST);
    if (adopt) flags.add(Flag.ADOPT);
    if (shadowed != null) flags.add(Flag.SHADOW);
    return flags;
  }

  private void run(HostJob job) throws IOException {
    if (keyFile == null) {
      new HostRun(job, Optional.empty()).run();
      return;
    }
    KeyFile file = new KeyFile(keyFile);
    SigningKey key = key(file);
    try (Closeable unused = dryRun ? () -> {} : SignedTurns.lock(file, job.id())) {
      SignedTurns signer = new SignedTurns(file, key, job.id());
      new HostRun(job.in(signer.completed(job.home())), Optional.of(signer)).run();
    }
  }

  /** A dry run makes no key, and signs with a passing one. */
  private SigningKey key(KeyFile file) throws IOException {
    if (HomeChoice.real(file.path()).startsWith(HomeChoice.real(directory())))
      throw new BadInputException(
          file.path()
              + ": the key must be outside the game directory; a copy of that could sign as you, and a restored one would forget what was signed");
    if (dryRun && !file.exists()) return SigningKey.generate(KeyFile.DEFAULT_NAME, List.of());
    if (file.create(KeyFile.DEFAULT_NAME))
      console.say(
          "Made the signing key "
              + file.path()
              + ". Give the players its verifier key: "
              + file.read().verifier());
    return file.read();
  }

  private JournalHome home(Folder game) throws IOException {
    if (server != null && journals != null)
      throw new BadInputException("choose either --journals or --server");
    HomeChoice choice = new HomeChoice(game, Optional.ofNullable(gameId), console);
    if (server != null) return choice.inService(new JournalRoutes(server, console.token()));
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
