package dev.turnlog.projections.dwarfs;

import dev.turnlog.schemas.dwarfs.DwarfsOrder;
import dev.turnlog.schemas.dwarfs.HarvestOrder;
import dev.turnlog.schemas.dwarfs.MoveOrder;
import dev.turnlog.schemas.dwarfs.OrderLine;
import dev.turnlog.schemas.dwarfs.RecruitOrder;
import dev.turnlog.schemas.dwarfs.SendPartyOrder;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lines that the rules accept, but that another line of the same sheet is sure to defeat. */
final class SheetConflicts {
  private SheetConflicts() {}

  static List<String> in(SheetAccepted sheet, TurnReport view) {
    Map<String, OrderLine> lastMoves = new HashMap<>();
    for (OrderLine line : sheet.orders()) {
      if (line.order() instanceof MoveOrder move) lastMoves.put(move.platoon(), line);
    }
    Map<String, Integer> workers = new HashMap<>();
    List<String> conflicts = new ArrayList<>();
    for (OrderLine line : sheet.orders()) {
      if (!(line.order() instanceof DwarfsOrder.ToPlatoon order)) continue;
      OrderLine move = lastMoves.get(order.platoon());
      String start = Spelling.of(line.line()) + ": ";
      if (move != null && order instanceof MoveOrder && !move.equals(line)) {
        conflicts.add(
            start
                + "line "
                + move.line().number()
                + " moves the same platoon, and only that counts.");
      } else if (move != null && order instanceof DwarfsOrder.ToWork) {
        conflicts.add(
            start + "line " + move.line().number() + " moves this platoon, so it does no work.");
      } else if (order instanceof HarvestOrder harvest
          && workers.merge(order.platoon(), harvest.workers(), Integer::sum)
              > mostDwarfs(order.platoon(), sheet, view)) {
        conflicts.add(start + "the platoon does not have that many dwarfs free.");
      }
    }
    return conflicts;
  }

  /** With all who could still join it on the day. */
  private static int mostDwarfs(String id, SheetAccepted sheet, TurnReport view) {
    int most =
        view.platoons().stream()
            .filter(platoon -> platoon.id().equals(id))
            .mapToInt(platoon -> platoon.dwarfs().size())
            .sum();
    most += view.missions().stream().mapToInt(mission -> mission.dwarfs().size()).sum();
    for (OrderLine line : sheet.orders()) {
      if (line.order() instanceof DwarfsOrder.ToSend send && send.errand().target().equals(id))
        most += send instanceof SendPartyOrder party ? party.dwarfs() : 1;
      if (line.order() instanceof RecruitOrder recruit && recruit.platoon().equals(id))
        most += recruit.dwarfs();
    }
    return most;
  }
}
