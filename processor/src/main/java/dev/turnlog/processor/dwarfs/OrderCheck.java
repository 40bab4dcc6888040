package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.Dwarf;
import dev.turnlog.schemas.dwarfs.DwarfsOrder;
import dev.turnlog.schemas.dwarfs.Errand;
import dev.turnlog.schemas.dwarfs.LineFault;
import dev.turnlog.schemas.dwarfs.MoveOrder;
import dev.turnlog.schemas.dwarfs.Nameable;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.Purpose;
import dev.turnlog.schemas.dwarfs.RenameOrder;
import dev.turnlog.schemas.dwarfs.SendDwarfOrder;
import dev.turnlog.schemas.dwarfs.SendPartyOrder;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.List;

/**
 * Checks what an order names. It has only the sender's report, so no answer can betray a secret.
 */
final class OrderCheck {
  private OrderCheck() {}

  /** Throws {@link BadLine} if the order cannot be meant. */
  static void against(TurnReport view, DwarfsOrder order) {
    if (order instanceof RenameOrder rename) {
      checkSubject(view, rename);
    } else if (order instanceof SendDwarfOrder send) {
      BadLine.unless(!onMission(view, send.dwarf()), LineFault.ALREADY_ON_MISSION);
      checkErrand(view, platoonWith(view, send.dwarf()), send.errand());
    } else if (order instanceof DwarfsOrder.ToPlatoon addressed) {
      Platoon platoon = platoon(view, addressed.platoon());
      if (order instanceof SendPartyOrder send) checkErrand(view, platoon, send.errand());
      if (order instanceof MoveOrder move)
        BadLine.unless(
            ReportQueries.exits(view, platoon.cave()).contains(move.cave()),
            LineFault.NO_SUCH_EXIT);
    }
  }

  private static void checkSubject(TurnReport view, RenameOrder rename) {
    if (rename.subject() == Nameable.PLATOON)
      BadLine.unless(owns(view, rename.id()), LineFault.NOT_YOUR_PLATOON);
    if (rename.subject() == Nameable.DWARF) {
      int dwarf = Integer.parseInt(rename.id());
      boolean present = view.platoons().stream().anyMatch(platoon -> has(platoon.dwarfs(), dwarf));
      BadLine.unless(present || onMission(view, dwarf), LineFault.NOT_YOUR_DWARF);
    }
  }

  private static void checkErrand(TurnReport view, Platoon origin, Errand errand) {
    String target = errand.target();
    if (errand.purpose() == Purpose.ATTACK) {
      BadLine.unless(
          view.sightings().stream().anyMatch(enemy -> enemy.platoon().equals(target)),
          LineFault.TARGET_NOT_SIGHTED);
    } else {
      BadLine.unless(owns(view, target), LineFault.TARGET_NOT_YOURS);
      BadLine.unless(!origin.id().equals(target), LineFault.TARGET_IS_OWN_PLATOON);
    }
  }

  private static Platoon platoon(TurnReport view, String id) {
    return view.platoons().stream()
        .filter(platoon -> platoon.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new BadLine(LineFault.NOT_YOUR_PLATOON));
  }

  private static Platoon platoonWith(TurnReport view, int dwarf) {
    return view.platoons().stream()
        .filter(platoon -> has(platoon.dwarfs(), dwarf))
        .findFirst()
        .orElseThrow(() -> new BadLine(LineFault.NOT_YOUR_DWARF));
  }

  private static boolean owns(TurnReport view, String id) {
    return view.platoons().stream().anyMatch(platoon -> platoon.id().equals(id));
  }

  private static boolean onMission(TurnReport view, int dwarf) {
    return view.missions().stream().anyMatch(mission -> has(mission.dwarfs(), dwarf));
  }

  private static boolean has(List<Dwarf> dwarfs, int number) {
    return dwarfs.stream().anyMatch(dwarf -> dwarf.number() == number);
  }
}
