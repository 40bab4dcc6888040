package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.Snapshot;
import java.io.IOException;
import java.util.Optional;

/**
 * Takes a journal back for a directory that was reset to a state from which no turn of the journal
 * can be rehosted. It rehosts an earlier turn with its own input, which voids all that came after.
 */
final class Rewind {
  private Rewind() {}

  /** The close to go back to; empty if that is not needed, or the journal begins too late. */
  static Optional<Chronicle.Close> targetFor(
      Snapshot found, int turn, JournalSession<Chronicle> session) {
    Chronicle chronicle = session.follower();
    boolean behind = found.turn() < turn && found.turn() < session.game().openTurn() - 1;
    if (!behind) return Optional.empty();
    if (!chronicle.knows(found)) return chronicle.lastCloseUpTo(found.turn() - 1);
    return chronicle.lastCloseUpTo(found.turn()).filter(close -> chronicle.turnWasAdopted());
  }

  static JournalSession<Chronicle> to(Chronicle.Close target, JournalHome home, int turn)
      throws IOException {
    Chronicle chronicle = new Chronicle(turn);
    Chronicle earlier = new Chronicle(target.turn());
    GameMemory memory =
        JournalSession.open(home, target.turn(), chronicle.andThen(earlier)).orElseThrow().game();
    JournalSession<Chronicle> session =
        new JournalSession<>(home, TurnDecision.RULES, memory, chronicle);
    String id = "rehost-after-" + memory.sequence();
    session.takeUnderNewestRules(
        new RehostAuxHost2(
            target.shadowed() ? Shadowing.id(id) : id,
            Cactus.closeIn(earlier.scoredTurn().orElseThrow().closing().input()).orElseThrow()));
    return session;
  }
}
