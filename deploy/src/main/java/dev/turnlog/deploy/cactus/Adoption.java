package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.util.Optional;

/**
 * Takes a cactus.hst that some other program has written into the journal.
 *
 * @param asked whether the state is to be taken though the journal has another
 * @param shadowing whether the original add-on is in charge, whose state needs no asking
 */
record Adoption(
    Folder game,
    JournalSession<Chronicle> session,
    Snapshot found,
    boolean asked,
    boolean shadowing) {

  /** The id of an adoption that its place in the journal tells from all others. */
  static String idAfter(JournalSession<Chronicle> session) {
    return "adopt-after-" + session.game().sequence();
  }

  /** Whether cactus.hst is more than a leftover that the journal can make good. */
  boolean isNeeded() {
    Chronicle chronicle = session.follower();
    if (!chronicle.knows(found)) return true;
    Snapshot own = chronicle.state().orElseThrow();
    if (asked) return found.turn() >= own.turn() && !found.equals(own);
    // A state from voided turns is a leftover only while their rehost is being finished.
    return found.turn() > own.turn() && chronicle.scoredTurn().isEmpty();
  }

  void takeBefore(AuxHost2 close) {
    obstacle(close.turn())
        .ifPresent(
            obstacle -> {
              throw new BadInputException(game.file(CactusHst.NAME) + ": " + obstacle);
            });
    // Under the digest again, going back to a state that was adopted before would pass for a retry.
    String id =
        shadowing || session.follower().knows(found)
            ? idAfter(session)
            : Sha256.hex(CactusHst.encode(found));
    session.take(
        new AdoptSnapshot(
            shadowing ? Shadowing.id(id) : id, found.turn(), close.activePlayers(), found));
  }

  /** A state that the journal has never seen is taken unasked only when a game first moves in. */
  private Optional<String> obstacle(int turn) {
    String itsTurn = "it is of turn " + found.turn();
    if (found.turn() > turn)
      return Optional.of(
          itsTurn + ", but the host is making turn " + turn + "; restore an earlier one");
    Snapshot own = session.follower().state().orElse(null);
    if (own != null && found.turn() < own.turn())
      return Optional.of(
          itsTurn
              + " and at odds with the journal, which has reached turn "
              + own.turn()
              + (shadowing ? "; start a new journal" : "; delete it to have it written again"));
    if (asked || shadowing) return Optional.empty();
    if (own != null) {
      String conflict =
          found.turn() > own.turn()
              ? itsTurn + ", ahead of the journal's turn " + own.turn()
              : "it is at odds with the journal";
      return Optional.of(
          conflict + "; pass --adopt to take its state, or delete it to keep the journal's");
    }
    return found.turn() == turn
        ? Optional.of(
            "turn "
                + turn
                + " is already scored in it; pass --adopt to go on from there, or restore last turn's file")
        : Optional.empty();
  }
}
