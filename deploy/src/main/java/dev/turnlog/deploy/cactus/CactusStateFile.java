package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.FolderJournal;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.OperatorAct;
import dev.turnlog.deploy.journal.StateFiles;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.HostTime;
import dev.turnlog.processor.audit.Witness;
import dev.turnlog.processor.cactus.StateWitness;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Keeps cactus.hst and the journal in step for the commands that know no game by name. */
public final class CactusStateFile implements StateFiles {
  @Override
  public Witness witness(Folder game) throws IOException {
    return new StateWitness(game.read(CactusHst.NAME));
  }

  @Override
  public Optional<Instant> timeOf(int turn, Folder game) throws IOException {
    return GameDirectory.isAt(turn, game) ? HostTime.ofLastRun(game) : Optional.empty();
  }

  @Override
  public OperatorAct.Done take(OperatorAct act, Folder game, JournalHome home) throws IOException {
    Chronicle chronicle = new Chronicle(0);
    Optional<JournalSession<Chronicle>> session = JournalSession.open(home, 0, chronicle);
    Optional<Snapshot> onDisk = GameDirectory.readState(game);
    boolean known = onDisk.filter(chronicle::knows).isPresent();
    HomeNote.read(game)
        .ifPresent(note -> note.checkRunIn(home, session.isPresent(), known, act.console()));
    if (session.isEmpty()) throw OperatorAct.noJournal(home);
    if (onDisk.isPresent() && !known)
      throw new BadInputException(
          game.file(CactusHst.NAME)
              + ": it is at odds with the journal; run 'turnlog host --adopt' first, or delete it");
    // A directory that was reset must still look it to the next host run.
    boolean wasReset =
        home instanceof FolderJournal
            && !onDisk.map(Snapshot::turn).equals(chronicle.state().map(Snapshot::turn));
    OperatorAct.Done done = act.take(session.get());
    if (chronicle.state().isPresent() && !wasReset)
      Delivery.ofState(game, chronicle.state().get()).write();
    return done;
  }
}
