package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.signing.SignedTurns;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.signed.TurnNote;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Scores the turn that a game directory is in. All is read and decided first; then the journal is
 * committed; and only then are other files written, so a second run can finish what a first began.
 */
public record HostRun(HostJob job, Optional<SignedTurns> signer) {
  /** The caller holds the locks of the directory and of the signer, unless this is a dry run. */
  public void run() throws IOException {
    TurnFiles files = job.readTurn();
    try (Closeable unused = job.lockJournal()) {
      score(
          new TurnDecision(
              job,
              files,
              GameDirectory.readState(job.game()),
              signer.flatMap(SignedTurns::lastHash)));
    }
  }

  private void score(TurnDecision decision) throws IOException {
    JournalSession<Chronicle> session = decision.session();
    Delivery delivery = prepare(session.follower(), job.console()::warn);
    if (job.has(Flag.DRY_RUN)) {
      decision.report(session).tellDryRun(delivery);
      return;
    }
    JournalSession<Chronicle> committed = decision.commit();
    Chronicle chronicle = committed.follower();
    if (!committed.equals(session)) delivery = prepare(chronicle, warning -> {});
    if (signer.isPresent() && chronicle.scoredTurn().isPresent() && !chronicle.turnWasShadowed())
      signer.get().remember(noteOf(chronicle.scoredTurn().get()), job.home());
    delivery.write();
    Checkpoint.save(job.home(), job.game(), committed.game(), chronicle);
    decision.report(committed).tell();
  }

  private Delivery prepare(Chronicle chronicle, Consumer<String> warn) throws IOException {
    Optional<ScoredTurn> turn = chronicle.scoredTurn();
    if (turn.isEmpty() && !chronicle.turnWasAdopted())
      throw new BadInputException(
          job.home() + ": the turn was not scored; see whether the game is suspended");
    Snapshot state = chronicle.state().orElseThrow();
    // The players have had a shadowed turn from the original.
    return turn.isPresent() && !chronicle.turnWasShadowed()
        ? Delivery.of(
            job.game(),
            turn.get(),
            state,
            chronicle.standings().filter(wanted -> job.has(Flag.C2HOST)),
            signer.map(key -> key.sign(noteOf(turn.get()), chronicle::hasClose)),
            warn)
        : Delivery.ofState(job.game(), state);
  }

  private static TurnNote noteOf(ScoredTurn turn) {
    return TurnNote.of(turn.closing()).orElseThrow();
  }
}
