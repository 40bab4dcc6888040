package dev.turnlog.processor.raiders;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.raiders.MeritScored;
import dev.turnlog.schemas.raiders.PauseReason;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.RoundFought;
import dev.turnlog.schemas.raiders.Situation;
import dev.turnlog.schemas.raiders.Vessel;
import dev.turnlog.schemas.raiders.VesselStatus;
import java.util.List;

/** What a pause shows to the commander, and to everybody. */
final class Reports {
  private Reports() {}

  static void publish(Draft draft, int turn, List<PauseReason> pauses) {
    Sector sector = draft.sector();
    Progress progress = sector.progress();
    draft.emit(
        new Situation(
            progress.hour(),
            pauses,
            draft.emitted(RoundFought.class),
            progress.waves(),
            sector.scenario().waves(),
            sector.nextWaveHour().orElse(null),
            sector.fleet().vessels().stream().map(Reports::status).toList(),
            progress.score(),
            progress.outcome()));
    long change = draft.emitted(MeritScored.class).stream().mapToLong(MeritScored::points).sum();
    draft.emit(
        new StandingsPublished(
            turn,
            List.of(new Standing(Raiders.COMMANDER, progress.score(), change, 1)),
            progress.ended()));
  }

  static Correctable.Earned earned(Sector sector) {
    Progress progress = sector.progress();
    return new Correctable.Earned(
        List.of(new Standing(Raiders.COMMANDER, progress.score(), 0, 1)),
        progress.ended(),
        Correctable.Ranks.BY_POINTS);
  }

  private static VesselStatus status(Vessel vessel) {
    Design design = Design.of(vessel.kind());
    return new VesselStatus(
        vessel,
        Vessels.speed(vessel),
        Vessels.combatValue(vessel),
        vessel.condition().shields() / design.shields(),
        design.repairRate());
  }
}
