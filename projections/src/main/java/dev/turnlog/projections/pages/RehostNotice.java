package dev.turnlog.projections.pages;

import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * That the open turn follows a rehost, and what that has cost one seat.
 *
 * @param turn the turn that was run again
 * @param voided the last of the seat's commands that were waiting then, oldest first
 */
record RehostNotice(int turn, List<String> voided) {
  private static final int COMMANDS_SHOWN = 20;

  static Optional<RehostNotice> of(GameView view, int player) {
    Entry opening = view.opening();
    return opening
        .first(TurnRehosted.class)
        .map(rehost -> new RehostNotice(rehost.voided().fromTurn(), before(view, opening, player)));
  }

  /** It reads on past earlier rehosts, of which the player may not have heard. */
  private static List<String> before(GameView view, Entry rehost, int player) {
    Deque<String> texts = new ArrayDeque<>();
    for (long sequence = rehost.sequence() - 1;
        sequence > 1 && texts.size() < COMMANDS_SHOWN;
        sequence--) {
      Entry entry = view.journalAfter(sequence - 1).findFirst().orElseThrow().entry();
      if (entry.first(TurnClosed.class).isPresent() && entry.first(TurnRehosted.class).isEmpty())
        break;
      if (entry.input() instanceof Command command
          && command.player() == player
          && SeatPage.counts(entry)) texts.addFirst(command.text());
    }
    return List.copyOf(texts);
  }
}
