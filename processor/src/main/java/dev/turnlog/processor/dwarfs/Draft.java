package dev.turnlog.processor.dwarfs;

import dev.turnlog.processor.engine.EventDraft;
import dev.turnlog.schemas.dwarfs.Activity;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.PlatoonDisbanded;
import dev.turnlog.schemas.dwarfs.Supplies;
import dev.turnlog.schemas.dwarfs.SuppliesFound;
import java.util.List;

/** One decision so far, with the steps that several rules share. */
final class Draft extends EventDraft<DwarfsState> {

  Draft(DwarfsState start) {
    super(start, DwarfsState::after);
  }

  Underworld world() {
    return state().world();
  }

  List<Activity> activityOf(int player) {
    return emitted(Activity.class).stream()
        .filter(activity -> activity.player() == player)
        .toList();
  }

  /** Ends every step that can empty a platoon. */
  void disbandEmptyPlatoons() {
    for (Platoon p : world().platoons()) {
      if (p.dwarfs().isEmpty()) emit(new PlatoonDisbanded(p.player(), p.id(), p.cave(), p.stock()));
    }
  }

  void pickUpStock(String id) {
    Platoon platoon = world().platoon(id);
    Supplies lying = world().cave(platoon.cave()).stock();
    if (!lying.equals(Amounts.NOTHING))
      emit(new SuppliesFound(platoon.player(), id, platoon.cave(), lying));
  }
}
