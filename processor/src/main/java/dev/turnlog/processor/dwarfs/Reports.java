package dev.turnlog.processor.dwarfs;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.dwarfs.Cave;
import dev.turnlog.schemas.dwarfs.ChartedCave;
import dev.turnlog.schemas.dwarfs.Charter;
import dev.turnlog.schemas.dwarfs.Dwarf;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.Fate;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.Sighting;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Ends a turn with each player's view, built up from what that player's dwarfs can see. */
final class Reports {
  private Reports() {}

  static void publish(Draft draft, int turn) {
    List<Standing> standings = new ArrayList<>();
    for (int player : Dwarfs.SEATS) {
      Wealth own = Wealth.of(draft.world(), player);
      Wealth enemy = Wealth.of(draft.world(), player == 1 ? 2 : 1);
      Fate fate = own.against(enemy, turn >= draft.state().charter().lastTurn());

      int before = draft.state().lastReport(player).map(TurnReport::points).orElse(0);
      standings.add(
          new Standing(
              player,
              own.points(),
              own.points() - before,
              rank(fate, own.points(), enemy.points())));
      draft.emit(report(draft, player, turn, own.points(), fate));
    }
    standings.sort(Comparator.comparingInt(Standing::rank));
    draft.emit(new StandingsPublished(turn, standings, draft.state().ended()));
  }

  static Correctable.Earned earned(DwarfsState state) {
    List<Standing> standings = new ArrayList<>();
    for (int player : Dwarfs.SEATS) {
      TurnReport own = state.report(player);
      standings.add(
          new Standing(
              player,
              own.points(),
              0,
              rank(own.fate(), own.points(), state.report(player == 1 ? 2 : 1).points())));
    }
    boolean bothAlive =
        Dwarfs.SEATS.stream().allMatch(player -> Wealth.of(state.world(), player).dwarfs() > 0);
    return new Correctable.Earned(
        standings,
        state.ended(),
        bothAlive ? Correctable.Ranks.BY_POINTS : Correctable.Ranks.AS_EARNED);
  }

  private static int rank(Fate fate, int points, int enemyPoints) {
    boolean behind = fate == Fate.PLAYING ? points < enemyPoints : fate == Fate.LOST;
    return behind ? 2 : 1;
  }

  private static TurnReport report(Draft draft, int player, int turn, int points, Fate fate) {
    Underworld world = draft.world();
    Optional<TurnReport> last = draft.state().lastReport(player);
    List<ChartedCave> chart = last.map(TurnReport::chart).orElse(List.of());
    List<Sighting> sightings = last.map(TurnReport::sightings).orElse(List.of());
    for (Platoon platoon : world.platoonsOf(player)) {
      chart = Lists.put(chart, survey(world.cave(platoon.cave()), turn), ChartedCave::number);
      sightings = Lists.where(sightings, old -> old.cave() != platoon.cave());
      for (Platoon other : world.platoonsIn(platoon.cave())) {
        if (other.player() != player)
          sightings = Lists.put(sightings, sight(other, turn), Sighting::platoon);
      }
    }
    Charter charter = draft.state().charter();
    return new TurnReport(
        charter.gameCode(),
        turn,
        charter.lastTurn(),
        world.kingdom(player),
        points,
        fate,
        draft.activityOf(player),
        world.platoonsOf(player),
        world.missionsOf(player),
        chart,
        sightings);
  }

  private static ChartedCave survey(Cave cave, int turn) {
    return new ChartedCave(
        cave.number(), turn, cave.exits(), Work.todaysYield(cave), cave.stock(), cave.fortress());
  }

  private static Sighting sight(Platoon enemy, int turn) {
    int armed = Lists.where(enemy.dwarfs(), Dwarf::armed).size();
    return new Sighting(enemy.id(), enemy.name(), enemy.cave(), turn, enemy.dwarfs().size(), armed);
  }
}
