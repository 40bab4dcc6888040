package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.ChartedCave;
import dev.turnlog.schemas.dwarfs.Sighting;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.List;
import java.util.Optional;

/** Questions that a player's report can answer. */
final class ReportQueries {
  private ReportQueries() {}

  static Optional<ChartedCave> charted(TurnReport view, int cave) {
    return view.chart().stream().filter(charted -> charted.number() == cave).findFirst();
  }

  /** None for a cave that the player has not been in. */
  static List<Integer> exits(TurnReport view, int cave) {
    return charted(view, cave).map(ChartedCave::exits).orElse(List.of());
  }

  /** Those that are there now, and so are fighting one of the player's platoons. */
  static List<Sighting> enemiesIn(TurnReport view, int cave) {
    return Lists.where(
        view.sightings(), enemy -> enemy.cave() == cave && enemy.turn() == view.turn());
  }
}
