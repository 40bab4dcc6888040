package dev.turnlog.deploy.host;

import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Path;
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
    Console console) {

  /** The switches of {@code turnlog host}. */
  public enum Flag {
    C2HOST,
    QUIRKS,
    DRY_RUN,
    REHOST,
    ADOPT
  }

  public void run() throws IOException {
    if (flags.containsAll(Set.of(Flag.ADOPT, Flag.REHOST))) {
      throw new BadInputException(
          "--rehost would void what --adopt takes; rehost first, and then adopt or correct");
    }
    AuxHost2 close =
        new GameDirectory(game, root, console::warn).readTurn(flags.contains(Flag.QUIRKS));
    Optional<Snapshot> onDisk = GameDirectory.readState(game);
    Session session = open(close, onDisk);
    if (home instanceof LocalJournal && !(flags.contains(Flag.ADOPT) && onDisk.isPresent()))
      ServerNote.checkLocalRun(game, onDisk, session.chronicle(), console);
    if (onDisk.isPresent() && isForeign(onDisk.get(), session.chronicle()))
      adopt(session, onDisk.get(), close);
    if (flags.contains(Flag.REHOST) && close.turn() < session.openTurn()) {
      session.take(new RehostAuxHost2("rehost-after-" + session.sequence(), close));
    } else if (!session.chronicle().turnWasAdopted()) {
      session.take(close);
    } else if (close.turn() < session.openTurn() - 1) {
      throw Session.refused(
          home,
          RefusalCode.TURN_NOT_IN_JOURNAL,
          "turn " + close.turn() + " was scored before this journal began");
    }

    List<Entry> added = session.newEntries();
    Optional<GameSuspended> fault =
        added.stream().flatMap(entry -> entry.all(GameSuspended.class).stream()).findFirst();
    if (fault.isPresent()) {
      if (!flags.contains(Flag.DRY_RUN)) session.commit();
      throw new BadInputException(
          "the rules failed ("
              + fault.get().fault()
              + "), which suspends the game; upgrade turnlog and run 'turnlog resume'");
    }
    Delivery delivery = prepare(session, console::warn);
    if (flags.contains(Flag.DRY_RUN)) {
      new RunReport(console, session, added, close.turn()).foretell(delivery);
      return;
    }
    Session committed = session.commit();
    // A service may have taken commands meanwhile, and then the files must follow its entries.
    (committed.equals(session) ? delivery : prepare(committed, warning -> {})).write();
    committed.saveCheckpoint();
    ServerNote.update(game, home);
    new RunReport(console, committed, added, close.turn()).tell();
  }

  private Session open(AuxHost2 close, Optional<Snapshot> onDisk) throws IOException {
    Path name = game.path().toAbsolutePath().normalize().getFileName();
    Optional<Session> resumed =
        home instanceof LocalJournal journal
            ? Session.resume(journal, close, onDisk)
            : Optional.empty();
    Session session =
        resumed.isPresent()
            ? resumed.get()
            : Session.open(home, gameId.orElse(GameId.from(String.valueOf(name))), close.turn());
    if (gameId.isPresent() && !gameId.get().equals(session.game())) {
      throw new BadInputException(
          home + ": this is the journal of game " + session.game() + ", not of " + gameId.get());
    }
    if (session.openTurn() == 0) {
      List<Setting> settings = CactusOption.changes(CactusOption.defaults(), close.settings());
      session.take(Rulesets.RELEASED.newGame(Cactus.RULESET, settings, 0, close.turn()));
    }
    return session;
  }

  /** Whether cactus.hst is more than a leftover that the journal can make good. */
  private boolean isForeign(Snapshot found, Chronicle chronicle) {
    if (!chronicle.knows(found)) return true;
    Snapshot own = chronicle.state().orElseThrow();
    if (flags.contains(Flag.ADOPT)) return found.turn() >= own.turn() && !found.equals(own);
    // A state from turns that a rehost has voided is a leftover only while that rehost is being
    // finished.
    return found.turn() > own.turn() && chronicle.scoredTurn().isEmpty();
  }

  private void adopt(Session session, Snapshot found, AuxHost2 close) throws IOException {
    if (home instanceof RemoteJournal && !flags.contains(Flag.ADOPT))
      ServerNote.checkSameGame(game, session.game());
    checkAdoptable(found, session.chronicle().state(), close);
    // Under the digest again, going back to a state that was adopted before would pass for a retry.
    String id =
        session.chronicle().knows(found)
            ? "adopt-after-" + session.sequence()
            : Sha256.hex(CactusHst.encode(found));
    session.take(new AdoptSnapshot(id, found.turn(), close.activePlayers(), found));
  }

  /** A state that the journal has never seen is taken unasked only when a game first moves in. */
  private void checkAdoptable(Snapshot found, Optional<Snapshot> own, AuxHost2 close) {
    String file = game.file(CactusHst.NAME) + ": ";
    if (found.turn() > close.turn()) {
      throw new BadInputException(
          file
              + "it is of turn "
              + found.turn()
              + ", but the host is making turn "
              + close.turn()
              + "; restore an earlier one");
    }
    if (own.isPresent() && found.turn() < own.get().turn()) {
      throw new BadInputException(
          file
              + "it is of turn "
              + found.turn()
              + " and at odds with the journal, which has reached turn "
              + own.get().turn()
              + "; delete it to have it written again");
    }
    if (!flags.contains(Flag.ADOPT) && own.isPresent()) {
      String conflict =
          found.turn() > own.get().turn()
              ? "it is of turn "
                  + found.turn()
                  + ", ahead of the journal's turn "
                  + own.get().turn()
              : "it is at odds with the journal";
      throw new BadInputException(
          file + conflict + "; pass --adopt to take its state, or delete it to keep the journal's");
    }
    if (!flags.contains(Flag.ADOPT) && found.turn() == close.turn()) {
      throw new BadInputException(
          file
              + "turn "
              + found.turn()
              + " is already scored in it; pass --adopt to go on from there, or restore last turn's file");
    }
  }

  private Delivery prepare(Session session, Consumer<String> warn) throws IOException {
    Chronicle chronicle = session.chronicle();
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
            warn)
        : Delivery.ofState(game, state);
  }
}
