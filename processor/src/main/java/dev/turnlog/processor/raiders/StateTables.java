package dev.turnlog.processor.raiders;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.raiders.Attacking;
import dev.turnlog.schemas.raiders.Moving;
import dev.turnlog.schemas.raiders.RaidOutcome;
import dev.turnlog.schemas.raiders.SystemHealth;
import dev.turnlog.schemas.raiders.Vessel;
import dev.turnlog.schemas.raiders.VesselCondition;
import dev.turnlog.schemas.raiders.VesselOrders;
import dev.turnlog.schemas.raiders.Waiting;
import java.util.List;

/** The sector's state, for an auditor. */
final class StateTables {
  record Clock(long seed, int hour, int wavesArrived, RaidOutcome outcome) {}

  record Unit(
      String label,
      String name,
      double x,
      double y,
      double hull,
      double shields,
      double morale,
      SystemHealth systems,
      String orders) {}

  private StateTables() {}

  static List<Ruleset.Table> of(Sector sector) {
    Progress progress = sector.progress();
    return List.of(
        new Ruleset.Table("scenario", List.of(sector.scenario())),
        new Ruleset.Table(
            "progress",
            List.of(
                new Clock(sector.seed(), progress.hour(), progress.waves(), progress.outcome()))),
        new Ruleset.Table(
            "vessels", sector.fleet().vessels().stream().map(StateTables::unitOf).toList()));
  }

  private static Unit unitOf(Vessel vessel) {
    VesselCondition condition = vessel.condition();
    return new Unit(
        vessel.label(),
        vessel.name(),
        vessel.position().x(),
        vessel.position().y(),
        condition.hull(),
        condition.shields(),
        condition.morale(),
        condition.systems(),
        words(vessel.orders()));
  }

  private static String words(VesselOrders orders) {
    if (orders instanceof Moving moving)
      return "to " + moving.destination().x() + " " + moving.destination().y();
    if (orders instanceof Attacking attack) return "attack " + attack.target();
    return orders instanceof Waiting ? "hold" : "";
  }
}
