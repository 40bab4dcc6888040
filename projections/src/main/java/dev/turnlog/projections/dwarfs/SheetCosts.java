package dev.turnlog.projections.dwarfs;

import dev.turnlog.schemas.dwarfs.ArmOrder;
import dev.turnlog.schemas.dwarfs.ChartedCave;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsOrder;
import dev.turnlog.schemas.dwarfs.FortifyOrder;
import dev.turnlog.schemas.dwarfs.HarvestOrder;
import dev.turnlog.schemas.dwarfs.Mission;
import dev.turnlog.schemas.dwarfs.OrderLine;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.RecruitOrder;
import dev.turnlog.schemas.dwarfs.Resource;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.Supplies;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.List;

/** Work that a platoon cannot pay for, even with all that could reach it on the day. */
final class SheetCosts {
  private SheetCosts() {}

  static List<String> in(SheetAccepted sheet, TurnReport view) {
    return view.platoons().stream().flatMap(platoon -> of(platoon, sheet, view).stream()).toList();
  }

  /** The rules go through a platoon's work in the order of the sheet. */
  private static List<String> of(Platoon platoon, SheetAccepted sheet, TurnReport view) {
    ChartedCave cave = KingdomPage.caveOf(view, platoon);
    List<Supplies> sources = new ArrayList<>(List.of(platoon.stock(), cave.stock()));
    view.missions().stream()
        .map(Mission::errand)
        .filter(errand -> errand.target().equals(platoon.id()))
        .forEach(errand -> sources.add(errand.cargo()));
    for (OrderLine line : sheet.orders())
      if (line.order() instanceof DwarfsOrder.ToSend send
          && send.errand().target().equals(platoon.id())) sources.add(send.errand().cargo());
    long iron = sources.stream().mapToLong(Supplies::iron).sum();
    long food = sources.stream().mapToLong(Supplies::food).sum();
    List<String> unpaid = new ArrayList<>();
    for (OrderLine line : sheet.orders()) {
      if (!(line.order() instanceof DwarfsOrder.ToWork work)
          || !work.platoon().equals(platoon.id())) continue;
      if (work instanceof HarvestOrder harvest && harvest.resource() == Resource.IRON)
        iron +=
            Math.min(cave.harvest().iron(), harvest.workers() * Dwarfs.HARVEST_PER_DWARF.iron());
      if (work instanceof HarvestOrder harvest && harvest.resource() == Resource.FOOD)
        food +=
            Math.min(cave.harvest().food(), harvest.workers() * Dwarfs.HARVEST_PER_DWARF.food());
      long ironDue =
          work instanceof ArmOrder arm
              ? (long) arm.dwarfs() * Dwarfs.ARMS_IRON
              : work instanceof FortifyOrder ? Dwarfs.FORTRESS_IRON : 0;
      long foodDue =
          work instanceof RecruitOrder recruit ? (long) recruit.dwarfs() * Dwarfs.RECRUIT_FOOD : 0;
      if (ironDue > iron) unpaid.add(words(line, ironDue, "iron", iron));
      else iron -= ironDue;
      if (foodDue > food) unpaid.add(words(line, foodDue, "food", food));
      else food -= foodDue;
    }
    return unpaid;
  }

  private static String words(OrderLine line, long due, String resource, long held) {
    return "%s: that costs %s %s, and the platoon will have %s at most."
        .formatted(Spelling.of(line.line()), due, resource, held);
  }
}
