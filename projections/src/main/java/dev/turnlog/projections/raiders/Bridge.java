package dev.turnlog.projections.raiders;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.raiders.Attacking;
import dev.turnlog.schemas.raiders.Coordinates;
import dev.turnlog.schemas.raiders.Moving;
import dev.turnlog.schemas.raiders.Situation;
import dev.turnlog.schemas.raiders.Vessel;
import dev.turnlog.schemas.raiders.VesselOrders;
import dev.turnlog.schemas.raiders.VesselStatus;
import dev.turnlog.schemas.raiders.VesselsOrdered;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the commander can look at: the last pause, with the orders given since. */
public final class Bridge {
  private final Situation situation;
  private final List<VesselStatus> statuses;

  private Bridge(Situation situation, List<VesselStatus> statuses) {
    this.situation = situation;
    this.statuses = statuses;
  }

  public static Bridge of(Situation situation) {
    return new Bridge(situation, situation.vessels());
  }

  /** At the pause that opened a turn, with the published score, which includes any corrections. */
  public static Bridge at(Entry opening) {
    Situation own = opening.first(Situation.class).orElseThrow();
    long score =
        opening
            .first(StandingsPublished.class)
            .map(published -> published.standings().get(0).total())
            .orElse(own.score());
    return of(
        new Situation(
            own.hour(),
            own.pauses(),
            own.rounds(),
            own.wavesArrived(),
            own.waves(),
            own.nextWaveHour(),
            own.vessels(),
            score,
            own.outcome()));
  }

  public Bridge after(VesselsOrdered ordered) {
    return new Bridge(
        situation,
        statuses.stream()
            .map(
                status ->
                    ordered.labels().contains(status.vessel().label())
                        ? under(ordered.orders(), status)
                        : status)
            .toList());
  }

  public Situation situation() {
    return situation;
  }

  /** Ships first, then colonies, then raiders. */
  public List<Vessel> vessels() {
    return statuses.stream()
        .map(VesselStatus::vessel)
        .sorted(Comparator.comparing(Vessel::kind))
        .toList();
  }

  /** What happened, the strategic map and every vessel. */
  public List<String> fullReport() {
    return paragraphs(List.of(News.of(this), strategicMap(), list(vessels())));
  }

  /** The same without the map. */
  public List<String> shortReport() {
    return paragraphs(List.of(News.of(this), list(vessels())));
  }

  public List<String> strategicMap() {
    return new Chart(this, Grid.STRATEGIC).lines();
  }

  /** {@code radius} is in cells, and {@code scale} in light years per cell. */
  public List<String> map(Coordinates centre, int radius, double scale) {
    return new Chart(this, Grid.around(centre, radius, scale)).lines();
  }

  public List<String> list(List<Vessel> chosen) {
    return chosen.stream().map(vessel -> StatusLines.brief(status(vessel.label()), this)).toList();
  }

  public List<String> details(List<Vessel> chosen) {
    return chosen.stream()
        .flatMap(vessel -> StatusLines.detailed(status(vessel.label()), this).stream())
        .toList();
  }

  /** Where a vessel's orders take it, unless it is there or cannot move. */
  Optional<Coordinates> goalOf(Vessel vessel) {
    Coordinates goal = vessel.position();
    if (vessel.orders() instanceof Moving moving) goal = moving.destination();
    if (vessel.orders() instanceof Attacking attack)
      goal = status(attack.target()).vessel().position();
    boolean underWay = !goal.equals(vessel.position()) && status(vessel.label()).speed() > 0;
    return underWay ? Optional.of(goal) : Optional.empty();
  }

  VesselStatus status(String label) {
    return statuses.stream()
        .filter(status -> status.vessel().label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  private static VesselStatus under(VesselOrders orders, VesselStatus status) {
    Vessel was = status.vessel();
    return new VesselStatus(
        new Vessel(was.label(), was.name(), was.kind(), was.position(), was.condition(), orders),
        status.speed(),
        status.combatValue(),
        status.shieldCharge(),
        status.repairRate());
  }

  private static List<String> paragraphs(List<List<String>> parts) {
    return parts.stream()
        .flatMap(part -> Stream.concat(Stream.of(""), part.stream()))
        .skip(1)
        .toList();
  }
}
