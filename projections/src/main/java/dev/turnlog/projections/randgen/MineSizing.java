package dev.turnlog.projections.randgen;

import static java.util.stream.Collectors.joining;

import dev.turnlog.projections.randgen.economy.Deposit;
import dev.turnlog.projections.randgen.economy.Formulas;
import dev.turnlog.projections.randgen.economy.NativeRace;
import dev.turnlog.projections.randgen.economy.Planet;
import dev.turnlog.projections.randgen.economy.Race;
import dev.turnlog.projections.randgen.economy.Structure;
import dev.turnlog.schemas.Text;
import java.util.Comparator;
import java.util.List;

/** How many mines the ore alone calls for. */
record MineSizing(Formulas formulas, Tuning tuning, Planet planet) {
  private static final int MOST_MINES = 600;

  /** The Cyborg assimilates Reptilians long before the ore is gone. */
  static NativeRace lastingHelpers(Formulas formulas, Planet planet) {
    return formulas.race() == Race.CYBORG ? NativeRace.NONE : planet.natives().race();
  }

  Reasoned<Integer> size() {
    List<Deposit> slowestFirst =
        planet.deposits().stream()
            .filter(deposit -> minesFor(deposit) > 0)
            .sorted(Comparator.comparingLong(this::minesFor).reversed())
            .toList();
    if (slowestFirst.isEmpty()) return Reasoned.of(0, "Mines would bring up nothing here.");
    return tuning.ignoreThinDeposits() ? withinReach(slowestFirst) : sizeFor(slowestFirst.get(0));
  }

  private Reasoned<Integer> sizeFor(Deposit deposit) {
    long needed = minesFor(deposit);
    return Reasoned.of(
        (int) Math.min(MOST_MINES, needed),
        "Mining out %d kt of %s at %d%% density in %s takes %s%s.",
        deposit.kilotons(),
        deposit.mineral().word(),
        deposit.density(),
        Text.count(tuning.mineTurns(), "turn"),
        Text.count(needed, "mine"),
        needed > MOST_MINES ? ", and an order stops at " + MOST_MINES : "");
  }

  private Reasoned<Integer> withinReach(List<Deposit> slowestFirst) {
    int reach = reach();
    List<Deposit> thin = slowestFirst.stream().filter(d -> minesFor(d) > reach).toList();
    if (thin.size() == slowestFirst.size()) {
      return Reasoned.of(
          reach, "No deposit can be mined out in time, so all %d mines in reach have work.", reach);
    }
    Reasoned<Integer> mines = sizeFor(slowestFirst.get(thin.size()));
    if (thin.isEmpty()) return mines;
    return mines.then(
        Reasoned.of(
            mines.choice(),
            "That ignores the %s, which the %d mines in reach cannot mine out in time.",
            thin.stream().map(deposit -> deposit.mineral().word()).collect(joining(" and ")),
            reach));
  }

  /** Colonists for the first 200 mines are one freighter away; 300 mines take fifty times more. */
  private int reach() {
    int clans = Math.max(planet.colonists().clans(), Structure.MINE.onePerClanUpTo());
    return Math.min(MOST_MINES, Math.max(planet.mines(), Structure.MINE.limit(clans)));
  }

  /** Enough for what is in the ground and for what appears meanwhile; 0 if mines yield nothing. */
  private long minesFor(Deposit deposit) {
    long densityTurns = (long) tuning.mineTurns() * deposit.density();
    long ore = 100 * (100L * deposit.kilotons() + densityTurns * formulas.rates().transuranium());
    long perMine =
        densityTurns * formulas.rates().mining() * lastingHelpers(formulas, planet).miningFactor();
    return perMine == 0 ? 0 : (ore + perMine - 1) / perMine;
  }
}
