package dev.turnlog.projections.zerox;

import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.zerox.ActionRejected;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.LostEvent;
import dev.turnlog.schemas.zerox.Notice;
import dev.turnlog.schemas.zerox.Placing;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.ArrayList;
import java.util.List;

/** Points come only at the end. Until then the ledger explains: rejected commands, and losses. */
record ZeroxBookkeeper(int player) implements Bookkeeper {
  @Override
  public List<Posting> postingsOf(Entry entry) {
    if (entry.input() instanceof CorrectScore) return Posting.ofCorrection(entry, player);
    if (entry.input() instanceof Command command) {
      if (command.player() != player) return List.of();
      return entry.all(ActionRejected.class).stream()
          .map(
              rejected ->
                  Posting.of("Not counted", 0, Answers.advice(rejected.reason()))
                      .causedBy(command.text()))
          .toList();
    }
    return Zerox.viewOf(entry, player).map(ZeroxBookkeeper::postings).orElse(List.of());
  }

  static String outcome(Placing placing) {
    return placing.size() == 0
        ? "No population was left."
        : "A size of " + placing.size() + " took place " + placing.place() + ".";
  }

  private static List<Posting> postings(AgentView view) {
    List<Posting> postings = new ArrayList<>();
    for (Notice notice : view.notices()) {
      if (notice.event() instanceof LostEvent)
        postings.add(Posting.of("Population lost", 0, Notices.sentence(notice)));
    }
    Placing placing = view.placing();
    if (placing != null) postings.add(Posting.of("Placing", placing.points(), outcome(placing)));
    return postings;
  }
}
