package dev.turnlog.deploy.cactus.randgen;

import dev.turnlog.ingest.vgap.Holdings;
import dev.turnlog.ingest.vgap.PlayerDirectory;
import dev.turnlog.projections.randgen.Advisor;
import dev.turnlog.projections.randgen.PlanetAdvice;
import dev.turnlog.projections.randgen.Tuning;
import dev.turnlog.projections.randgen.economy.Formulas;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Economy;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.Population;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Measures the two options that RANDGEN did not have, and prints the totals on which
 * docs/randgen.md rests.
 *
 * <p>"Saved" is each planet as its file has it. "Settled" adds 1,000 MC, and brings the colonists
 * up to 1,000 clans where the climate allows. "Conquered" also sets native happiness to 20. The
 * order is made once, under the host whose configuration is at hand. Each turn the planet buys
 * factories, mines and defense at 4, 5 and 11 MC from one purse of cash and supplies, mines, makes
 * supplies, taxes and grows. Colonists with no special advice are taxed by the growth method. This
 * is a model of RANDMAX, with no ships, riot damage, deaths or chance.
 */
public final class Simulation {
  private static final int TURNS = 30;
  private static final int SETTLERS = 1000;
  private static final int GRANT = 1000;
  private static final int CONQUERED_HAPPINESS = 20;

  private enum Start {
    SAVED,
    SETTLED,
    CONQUERED
  }

  private record Variant(String name, boolean ignoreThinDeposits, boolean presentHappiness) {
    Tuning tuning() {
      Tuning usual = Tuning.DEFAULT;
      return new Tuning(
          usual.mineTurns(),
          usual.growthTurns(),
          usual.fewerMinesAbove(),
          usual.fewerFactoriesAbove(),
          usual.safeTaxUpTo(),
          usual.defense(),
          usual.hiding(),
          usual.alwaysSafeTaxAt(),
          ignoreThinDeposits,
          presentHappiness);
    }
  }

  private record Sample(Galaxy galaxy, int player, Colony colony) {}

  private static final List<Variant> VARIANTS =
      List.of(
          new Variant("none", false, false),
          new Variant("`--ignore-thin-deposits`", true, false),
          new Variant("`--present-happiness`", false, true));

  private Simulation() {}

  /** The arguments are game directories. */
  public static void main(String[] args) throws IOException {
    List<Sample> samples = new ArrayList<>();
    for (String path : args) {
      PlayerDirectory game = new PlayerDirectory(new Folder(Path.of(path)), System.err::println);
      Galaxy galaxy = game.galaxy();
      for (Holdings holdings : game.allHoldings()) {
        holdings
            .planets()
            .forEach(colony -> samples.add(new Sample(galaxy, holdings.player(), colony)));
      }
    }
    for (Start start : Start.values()) {
      VARIANTS.forEach(variant -> measure(samples, start, variant));
    }
  }

  private static void measure(List<Sample> samples, Start start, Variant variant) {
    int changed = 0;
    int ordered = 0;
    int built = 0;
    int ore = 0;
    int money = 0;
    for (Sample sample : samples) {
      Formulas formulas = Formulas.of(sample.galaxy(), sample.player());
      Economy economy = prepare(sample.colony().economy(), start, formulas);
      PlanetAdvice advice = advise(sample, economy, variant.tuning());
      SimulatedPlanet planet = new SimulatedPlanet(formulas, economy, advice);
      for (int turn = 0; turn < TURNS; turn++) planet.playTurn();
      if (!advice.line().equals(advise(sample, economy, Tuning.DEFAULT).line())) changed++;
      ordered += advice.order().mines();
      built += planet.mines() - economy.mines();
      ore += planet.oreMined();
      money += planet.purse() - economy.megacredits() - economy.supplies();
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %d | %,d | %,d | %,d | %,d |%n",
        start.name().toLowerCase(Locale.ROOT),
        variant.name(),
        changed,
        ordered,
        built,
        ore,
        money);
  }

  private static PlanetAdvice advise(Sample sample, Economy economy, Tuning tuning) {
    Colony colony = new Colony(sample.colony().planet(), sample.player(), false, false, economy);
    return new Advisor(sample.galaxy(), sample.player(), tuning).advise(colony);
  }

  private static Economy prepare(Economy saved, Start start, Formulas formulas) {
    if (start == Start.SAVED) return saved;
    int clans =
        Math.max(
            saved.colonists().clans(),
            Math.min(SETTLERS, formulas.maxColonists(saved.temperature())));
    int happiness = start == Start.CONQUERED ? CONQUERED_HAPPINESS : saved.natives().happiness();
    return new Economy(
        saved.temperature(),
        saved.mines(),
        saved.factories(),
        saved.defense(),
        saved.supplies(),
        saved.megacredits() + GRANT,
        saved.mined(),
        saved.ground(),
        saved.density(),
        new Population(clans, 0, saved.colonists().happiness()),
        new Population(saved.natives().clans(), 0, happiness),
        saved.nativeRace(),
        saved.nativeGovernment());
  }
}
