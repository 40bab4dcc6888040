package dev.turnlog.deploy.cactus;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import java.util.Optional;

/**
 * What a host should know of a run that goes through all the same.
 *
 * @param before the journal's state when the run began
 */
record RunWarnings(
    JournalSession<Chronicle> session, AuxHost2 close, Optional<Snapshot> before, Console console) {

  /**
   * The journal wins over a cactus.hst that lags, but a host who restored a backup may not know.
   */
  void ofDiscardedTurns(Optional<Snapshot> onDisk, boolean stillCounts) {
    if (before.isEmpty() || session.adds(TurnAdopted.class)) return;
    int last = before.get().turn();
    if (!session.adds(TurnClosed.class)) {
      if (close.turn() < last)
        console.warn(
            "the journal has reached turn "
                + last
                + ", and the next turn goes on from there; if the turns after "
                + close.turn()
                + " were discarded, run this one with --rehost");
      return;
    }
    boolean rehosted = session.adds(TurnRehosted.class);
    int base = rehosted ? close.turn() - 1 : last;
    int stateTurn = onDisk.map(Snapshot::turn).orElse(0);
    boolean voided = onDisk.isPresent() && stateTurn == base && !stillCounts;
    if (!voided && (rehosted || stateTurn >= base)) return;
    String sign =
        onDisk.isEmpty()
            ? "is missing"
            : voided ? "is of a run that was voided" : "is of turn " + stateTurn;
    console.warn(
        "turn "
            + close.turn()
            + " goes on from the journal's turn "
            + base
            + ", which this directory seems to have discarded: its "
            + CactusHst.NAME
            + " "
            + sign
            + "; if that turn should not count, restore the directory to before it, and run it with --rehost");
  }

  void ofVanishedPlanets() {
    boolean wereOwned =
        before.filter(state -> state.owners().stream().anyMatch(Cactus::isPlayer)).isPresent();
    String remedy =
        "; if that is wrong, mend pdata.hst or the WraparoundRectangle, and run this turn again with --rehost";
    if (requireNonNull(close.galaxy()).stars().isEmpty()) {
      console.warn("every planet has vanished: none exists in turn " + close.turn() + remedy);
    } else if (wereOwned && close.colonies().isEmpty()) {
      console.warn(
          "every player's planets have vanished: nobody owns one in turn " + close.turn() + remedy);
    }
  }
}
