package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.deploy.journal.FolderJournal;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.processor.cactus.CactusRules;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusFormats;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.journal.EntryFormats;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The turn that a game directory is in, decided on its journal. Nothing is written before the
 * commit.
 */
final class TurnDecision {
  /** Without the search for installed games, which would open every jar of a short run. */
  static final Rulebook RULES =
      new Rulebook(new CactusRules().versions(), new EntryFormats(new CactusFormats().all()));

  private final HostJob job;
  private final TurnFiles files;
  private final Optional<Snapshot> onDisk;
  private final Resemblance resemblance;
  private final Optional<Checkpoint> saved;
  private final JournalSession<Chronicle> session;
  private final TurnSettings settings;
  private final AuxHost2 close;

  /**
   * @param onDisk what cactus.hst held before the turn was scored
   * @param mustSee the hash of a close that a checkpoint may not skip
   */
  TurnDecision(HostJob job, TurnFiles files, Optional<Snapshot> onDisk, Optional<String> mustSee)
      throws IOException {
    this.job = job;
    this.files = files;
    this.onDisk = onDisk;
    resemblance = new Resemblance(files, onDisk);
    saved =
        Checkpoint.find(job.home(), job.game(), files.turn(), onDisk)
            .filter(found -> mustSee.map(found.start().hash()::equals).orElse(true));
    Optional<JournalSession<Chronicle>> resumed = resume(Command.class::isInstance);
    JournalSession<Chronicle> read = resumed.isPresent() ? resumed.get() : replay(resemblance);
    LastRun last = new LastRun(job.game());
    // The players have seen what the original has scored, so its state needs no asking.
    boolean originalsState = job.has(Flag.SHADOW) || last.wasTheOriginals();
    checkBelonging(read, originalsState);
    Optional<Chronicle.Close> rewind = rewindTarget(read);
    session = rewind.isPresent() ? Rewind.to(rewind.get(), job.home(), files.turn()) : read;
    boolean originalIsAhead =
        originalsState
            && read.game().openTurn() > 0
            && onDisk
                .filter(
                    found -> found.turn() >= read.game().openTurn() && found.turn() < files.turn())
                .isPresent();
    boolean asked =
        rewind.isPresent() || originalIsAhead || (job.has(Flag.ADOPT) && !job.has(Flag.SHADOW));
    Optional<Adoption> adoption =
        onDisk
            .map(found -> new Adoption(job.game(), session, found, asked, job.has(Flag.SHADOW)))
            .filter(Adoption::isNeeded);
    settings =
        TurnSettings.choose(
            job.game(),
            files.ini(),
            job.flags(),
            session.follower(),
            adoption.isPresent(),
            job.console()::warn);
    close = withJournaledMessages(files.close(settings.settings(), job.console()::warn));
    RunWarnings warnings =
        new RunWarnings(session, close, session.follower().state().or(() -> onDisk), job.console());
    if (session.game().openTurn() == 0) create();
    adoption.ifPresent(needed -> needed.takeBefore(close));
    closeTurn();
    stopIfSuspended();
    if (!job.has(Flag.SHADOW))
      warnings.ofDiscardedTurns(onDisk, resumed.isPresent() || resemblance.stateStillCounts());
    warnings.ofVanishedPlanets();
  }

  JournalSession<Chronicle> session() {
    return session;
  }

  AuxHost2 close() {
    return close;
  }

  RunReport report(JournalSession<Chronicle> committed) {
    return new RunReport(
        job.console(),
        committed,
        session.newEntries(),
        close.turn(),
        settings,
        resemblance::isResume);
  }

  /** Returns the journal as it now is: a service may have taken commands meanwhile. */
  JournalSession<Chronicle> commit() throws IOException {
    JournalSession<Chronicle> committed = session.commit() ? session : readAgain();
    HomeNote.update(job.game(), job.home());
    if (job.home() instanceof FolderJournal folder) folder.removeLeftBehind();
    InheritedLines.write(job.game(), settings.inherited());
    return committed;
  }

  private Optional<JournalSession<Chronicle>> resume(Predicate<Input> expected) throws IOException {
    return saved.isPresent() ? saved.get().resume(job.home(), files, expected) : Optional.empty();
  }

  private JournalSession<Chronicle> readAgain() throws IOException {
    Optional<JournalSession<Chronicle>> resumed =
        resume(input -> input instanceof Command || input instanceof AuxHost2);
    return resumed.isPresent() ? resumed.get() : replay(entry -> {});
  }

  private JournalSession<Chronicle> replay(Consumer<Entry> listener) throws IOException {
    Chronicle chronicle = new Chronicle(files.turn());
    Optional<GameMemory> known =
        JournalSession.open(job.home(), files.turn(), chronicle.andThen(listener))
            .map(JournalSession::game);
    return new JournalSession<>(
        job.home(),
        RULES,
        known.isPresent() ? known.get() : GameMemory.forReplay(job.id(), Set.of(files.turn())),
        chronicle);
  }

  private Optional<Chronicle.Close> rewindTarget(JournalSession<Chronicle> read) {
    boolean mayGoBack = job.has(Flag.REHOST) || job.has(Flag.AUTO_REHOST);
    return onDisk
        .filter(
            found ->
                job.has(Flag.SHADOW)
                    || (mayGoBack && (job.has(Flag.ADOPT) || read.follower().knows(found))))
        .flatMap(found -> Rewind.targetFor(found, files.turn(), read));
  }

  /** Once the host program has finished a turn, the players' messages are in the journal alone. */
  private AuxHost2 withJournaledMessages(AuxHost2 found) {
    Predicate<CommandLine> isMessage = line -> line.channel() == Channel.MESSAGE;
    Optional<ScoredTurn> scored = session.follower().scoredTurn();
    if (scored.isEmpty()
        || onDisk.filter(state -> state.turn() == found.turn()).isEmpty()
        || !found.settings().processMessages()
        || found.commands().stream().anyMatch(isMessage)) return found;
    Stream<CommandLine> messages =
        Cactus.closeIn(scored.get().closing().input()).orElseThrow().commands().stream()
            .filter(isMessage);
    return Cactus.withCommands(found, Stream.concat(found.commands().stream(), messages).toList());
  }

  private void checkBelonging(JournalSession<Chronicle> session, boolean originalsState)
      throws IOException {
    JournalHome home = job.home();
    String wanted =
        home instanceof JournalHome.Outside outside
            ? outside.game()
            : job.gameId().orElse(session.game().id());
    if (!wanted.equals(session.game().id()))
      throw new BadInputException(
          home + ": this is the journal of game " + session.game().id() + ", not of " + wanted);
    Optional<HomeNote> note = HomeNote.read(job.game());
    SameGameCheck sameGame = new SameGameCheck(job.game(), home, note, session, onDisk);
    sameGame.requireNotedId(job.has(Flag.ADOPT));
    if (note.isPresent() && !(job.has(Flag.ADOPT) && onDisk.isPresent()))
      note.get()
          .checkRunIn(home, session.game().openTurn() > 0, sameGame.stateIsKnown(), job.console());
    sameGame.requireResemblance(resemblance, files.turn(), originalsState);
  }

  private void create() throws IOException {
    List<Setting> chosen = CactusOption.changes(CactusOption.defaults(), close.settings());
    session.take(
        RULES.newGame(Cactus.RULESET, chosen, GameOrigin.read(job.game()).seed(), close.turn()));
  }

  private void closeTurn() {
    Chronicle chronicle = session.follower();
    int openTurn = session.game().openTurn();
    // Only a turn that is over can have been decided under older rules.
    AuxHost2 plain =
        chronicle
            .scoredTurn()
            .map(scored -> GameDirectory.forRules(close, scored.rulesVersion()))
            .orElse(close);
    if (close.turn() >= openTurn) {
      if (chronicle.isShadowed() != job.has(Flag.SHADOW)) markChangeOfReferee();
      session.takeUnderNewestRules(close);
    } else if (job.has(Flag.REHOST) || wasReset(plain)) {
      String id = "rehost-after-" + session.game().sequence();
      session.takeUnderNewestRules(
          new RehostAuxHost2(job.has(Flag.SHADOW) ? Shadowing.id(id) : id, close));
    } else if (!chronicle.turnWasAdopted()) {
      session.take(plain);
    } else if (close.turn() < openTurn - 1) {
      throw JournalSession.refused(
          job.home(),
          RefusalCode.TURN_NOT_IN_JOURNAL,
          "turn " + close.turn() + " was scored before this journal began");
    }
  }

  /** By adopting the state that the journal has, which moves no score. */
  private void markChangeOfReferee() {
    String id = Adoption.idAfter(session);
    Snapshot state =
        session
            .follower()
            .lastResult()
            .map(TurnResult::state)
            .orElseGet(() -> Cactus.stateBeforeFirst(close));
    session.take(
        TurnResult.of(state)
            .adoption(
                job.has(Flag.SHADOW) ? Shadowing.id(id) : Shadowing.takeoverId(id),
                close.activePlayers()));
  }

  /**
   * Whether the directory has gone back to a turn that is over, and is not just running it twice.
   */
  private boolean wasReset(AuxHost2 plain) {
    if (!(job.has(Flag.AUTO_REHOST) || job.has(Flag.SHADOW))
        || session.adds(TurnAdopted.class)
        || session.follower().turnWasAdopted()) return false;
    int stateTurn = onDisk.map(Snapshot::turn).orElse(0);
    return stateTurn < close.turn()
        || (stateTurn == close.turn() && !session.lastClosedWith(plain));
  }

  private void stopIfSuspended() throws IOException {
    Optional<GameSuspended> fault =
        session.newEntries().stream()
            .flatMap(entry -> entry.all(GameSuspended.class).stream())
            .findFirst();
    if (fault.isEmpty()) return;
    if (!job.has(Flag.DRY_RUN)) session.commit();
    throw new BadInputException(
        "the rules failed ("
            + fault.get().fault()
            + "), which suspends the game; install a newer turnlog and run 'turnlog resume'");
  }
}
