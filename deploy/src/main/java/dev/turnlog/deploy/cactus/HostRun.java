package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.FolderJournal;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.processor.cactus.CactusRules;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusFormats;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.signed.TurnNote;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Scores the turn that a game directory is in. All is read and decided first; then the journal is
 * committed; and only then are other files written, so a second run can finish what a first began.
 */
public record HostRun(
    Folder game,
    Folder root,
    JournalHome home,
    Optional<String> gameId,
    Set<Flag> flags,
    Optional<SigningKey> key,
    Console console) {

  /** Without the search for installed games, which would open every jar of a short run. */
  static final Rulebook RULES =
      new Rulebook(new CactusRules().versions(), new EntryFormats(new CactusFormats().all()));

  /** The switches of {@code turnlog host}. */
  public enum Flag {
    C2HOST,
    QUIRKS,
    DRY_RUN,
    REHOST,
    AUTO_REHOST,
    ADOPT
  }

  /** The caller holds the directory's lock, unless this is a dry run. */
  public void run() throws IOException {
    if (flags.containsAll(Set.of(Flag.ADOPT, Flag.REHOST))) {
      throw new BadInputException(
          "--rehost would void what --adopt takes; rehost first, and then adopt or correct");
    }
    AuxHost2 close =
        new GameDirectory(game, root, console::warn).readTurn(flags.contains(Flag.QUIRKS));
    if (home instanceof FolderJournal folder && !flags.contains(Flag.DRY_RUN)) {
      try (DirectoryLock unused = folder.lock()) {
        score(close);
      }
    } else {
      score(close);
    }
  }

  private void score(AuxHost2 close) throws IOException {
    Optional<Snapshot> onDisk = GameDirectory.readState(game);
    Resemblance resemblance = new Resemblance(close, onDisk);
    Optional<Checkpoint> saved = Checkpoint.find(home, game, close, onDisk);
    Optional<JournalSession<Chronicle>> resumed =
        saved.isPresent()
            ? saved.get().resume(home, close, Command.class::isInstance)
            : Optional.empty();
    JournalSession<Chronicle> session =
        resumed.isPresent() ? resumed.get() : replay(close.turn(), resemblance);
    checkBelonging(session, close, onDisk, resemblance);
    RunWarnings warnings =
        new RunWarnings(session, close, session.follower().state().or(() -> onDisk), console);

    if (session.game().openTurn() == 0) create(session, close);
    onDisk
        .map(found -> new Adoption(game, session, found, flags.contains(Flag.ADOPT)))
        .filter(Adoption::isNeeded)
        .ifPresent(adoption -> adoption.takeBefore(close));
    closeTurn(session, close, onDisk);
    stopIfSuspended(session);
    Delivery delivery = prepare(session, console::warn);

    warnings.ofDiscardedTurns(onDisk, resumed.isPresent() || resemblance.stateStillCounts());
    warnings.ofVanishedPlanets();

    if (flags.contains(Flag.DRY_RUN)) {
      new RunReport(console, session, session.newEntries(), close.turn()).tellDryRun(delivery);
    } else {
      new RunReport(
              console, commit(session, close, saved, delivery), session.newEntries(), close.turn())
          .tell(resemblance::isResume);
    }
  }

  private JournalSession<Chronicle> replay(int turn, Consumer<Entry> listener) throws IOException {
    Chronicle chronicle = new Chronicle(turn);
    Optional<GameMemory> known =
        JournalSession.open(home, turn, chronicle.andThen(listener)).map(JournalSession::game);
    return new JournalSession<>(
        home,
        RULES,
        known.isPresent() ? known.get() : GameMemory.forReplay(newId(), Set.of(turn)),
        chronicle);
  }

  private String newId() throws IOException {
    if (home instanceof JournalHome.Outside outside) return outside.game();
    return gameId.isPresent() ? gameId.get() : HomeChoice.newId(game);
  }

  private void checkBelonging(
      JournalSession<Chronicle> session,
      AuxHost2 close,
      Optional<Snapshot> onDisk,
      Resemblance resemblance)
      throws IOException {
    String wanted =
        home instanceof JournalHome.Outside outside
            ? outside.game()
            : gameId.orElse(session.game().id());
    if (!wanted.equals(session.game().id()))
      throw new BadInputException(
          home + ": this is the journal of game " + session.game().id() + ", not of " + wanted);
    Optional<HomeNote> note = HomeNote.read(game);
    SameGameCheck sameGame = new SameGameCheck(game, home, note, session, onDisk);
    sameGame.requireNotedId(flags.contains(Flag.ADOPT));
    if (note.isPresent() && !(flags.contains(Flag.ADOPT) && onDisk.isPresent()))
      note.get().checkRunIn(home, session.game().openTurn() > 0, sameGame.stateIsKnown(), console);
    sameGame.requireResemblance(resemblance, close.turn());
  }

  /** Cactus has no chance, so the seed is free to hold what tells this game from others. */
  private void create(JournalSession<Chronicle> session, AuxHost2 close) throws IOException {
    GameOrigin origin = GameOrigin.read(game);
    List<Setting> settings = CactusOption.changes(CactusOption.defaults(), close.settings());
    session.take(
        RULES.newGame(
            Cactus.RULESET,
            settings,
            origin.repeatable() ? origin.fingerprint() : 0,
            close.turn()));
  }

  private void closeTurn(
      JournalSession<Chronicle> session, AuxHost2 close, Optional<Snapshot> onDisk) {
    Chronicle chronicle = session.follower();
    // Only a turn that is over can have been decided under older rules.
    AuxHost2 plain =
        chronicle
            .scoredTurn()
            .map(scored -> GameDirectory.forRules(close, scored.rulesVersion()))
            .orElse(close);
    if (close.turn() < session.game().openTurn()
        && (flags.contains(Flag.REHOST) || wasReset(session, plain, onDisk))) {
      session.takeUnderNewestRules(
          new RehostAuxHost2("rehost-after-" + session.game().sequence(), close));
    } else if (!chronicle.turnWasAdopted()) {
      session.takeUnderNewestRules(plain);
    } else if (close.turn() < session.game().openTurn() - 1) {
      throw JournalSession.refused(
          home,
          RefusalCode.TURN_NOT_IN_JOURNAL,
          "turn " + close.turn() + " was scored before this journal began");
    }
  }

  /**
   * Whether the directory has gone back to a turn that is over, and is not just running it twice.
   */
  private boolean wasReset(
      JournalSession<Chronicle> session, AuxHost2 close, Optional<Snapshot> onDisk) {
    if (!flags.contains(Flag.AUTO_REHOST)
        || flags.contains(Flag.ADOPT)
        || session.follower().turnWasAdopted()) return false;
    int stateTurn = onDisk.map(Snapshot::turn).orElse(0);
    return stateTurn < close.turn()
        || (stateTurn == close.turn() && !session.lastClosedWith(close));
  }

  private void stopIfSuspended(JournalSession<Chronicle> session) throws IOException {
    Optional<GameSuspended> fault =
        session.newEntries().stream()
            .flatMap(entry -> entry.all(GameSuspended.class).stream())
            .findFirst();
    if (fault.isEmpty()) return;
    if (!flags.contains(Flag.DRY_RUN)) session.commit();
    throw new BadInputException(
        "the rules failed ("
            + fault.get().fault()
            + "), which suspends the game; install a newer turnlog and run 'turnlog resume'");
  }

  private JournalSession<Chronicle> commit(
      JournalSession<Chronicle> session,
      AuxHost2 close,
      Optional<Checkpoint> saved,
      Delivery delivery)
      throws IOException {
    JournalSession<Chronicle> committed = session.commit() ? session : readAgain(close, saved);
    HomeNote.update(game, home);
    if (home instanceof FolderJournal folder) folder.removeLeftBehind();
    // A service may have taken commands meanwhile, and then the files must follow its entries.
    (committed.equals(session) ? delivery : prepare(committed, warning -> {})).write();
    Checkpoint.save(home, game, committed.game(), committed.follower());
    return committed;
  }

  private JournalSession<Chronicle> readAgain(AuxHost2 close, Optional<Checkpoint> saved)
      throws IOException {
    Optional<JournalSession<Chronicle>> resumed =
        saved.isPresent()
            ? saved
                .get()
                .resume(home, close, input -> input instanceof Command || input instanceof AuxHost2)
            : Optional.empty();
    return resumed.isPresent() ? resumed.get() : replay(close.turn(), entry -> {});
  }

  private Delivery prepare(JournalSession<Chronicle> session, Consumer<String> warn)
      throws IOException {
    Chronicle chronicle = session.follower();
    Optional<ScoredTurn> turn = chronicle.scoredTurn();
    if (turn.isEmpty() && !chronicle.turnWasAdopted()) {
      throw new BadInputException(
          home + ": the turn was not scored; see whether the game is suspended");
    }
    Snapshot state = chronicle.state().orElseThrow();
    return turn.isPresent()
        ? Delivery.of(
            game,
            turn.get(),
            state,
            chronicle.standings().filter(wanted -> flags.contains(Flag.C2HOST)),
            key.map(signer -> signer.sign(TurnNote.of(turn.get().closing()).orElseThrow())),
            warn)
        : Delivery.ofState(game, state);
  }
}
