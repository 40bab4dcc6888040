package dev.turnlog.projections.randgen;

import static dev.turnlog.projections.randgen.Galaxies.BIRD;
import static dev.turnlog.projections.randgen.Galaxies.CYBORG;
import static dev.turnlog.projections.randgen.Galaxies.HOST;
import static dev.turnlog.projections.randgen.Galaxies.PHOST;
import static dev.turnlog.projections.randgen.Galaxies.galaxy;
import static dev.turnlog.projections.randgen.GivenPlanet.planet;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusEntry;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Ecology;
import dev.turnlog.schemas.cactus.Economy;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.Minerals;
import dev.turnlog.schemas.cactus.Population;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandgenTest {
  private static final int[] ODD = {
    Integer.MIN_VALUE, -1, 0, 1, 5, 6, 9, 50, 100, 32_767, 150_000, Integer.MAX_VALUE
  };

  @Test
  void aPlayerLearnsOnlyOfTheirOwnPlanets() {
    Colony own = planet().colony();
    Randgen advice = Randgen.of(turn(HOST, own, planet().id(8).of(CYBORG).colony()), BIRD);
    assertThat(advice).isEqualTo(Randgen.of(turn(HOST, own), BIRD));
    assertThat(advice.planets()).extracting(PlanetAdvice::name).containsExactly("Vega");
  }

  @Test
  void theFileHasCodesThenPlanetsThenSettings() {
    List<String> codes = List.of("mkt", "NUK", "x\n1", "001 f", "äöü");
    Galaxy galaxy = galaxy(HostKind.HOST, HOST.empires(), HOST.ecology(), codes);
    assertThat(Randgen.of(turn(galaxy, planet().colony()), BIRD).randmaxIni())
        .asString(US_ASCII)
        .isEqualTo(
            "NUK|ATT|bum|dmp|con|noc|PB0|mf?|000|lfm|trg|mkt|007 f m105 d21|nt% 100|nts 70|ntx 70|nth 40|cts 70|ctx 70|cda|"
                .replace("|", "\r\n"));
  }

  @Test
  void onlyACyborgUnderHostGetsATaxLimit() {
    assertThat(Randgen.of(turn(HOST), CYBORG).newIni()).endsWith("cda\r\nmnt 20\r\n");
    assertThat(Randgen.of(turn(PHOST), CYBORG).newIni()).endsWith("cda\r\n");
  }

  @Test
  void thereIsNoTwelfthPlayer() {
    assertThatThrownBy(() -> Randgen.of(turn(HOST), 12)).isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyFiguresGiveAWellFormedOrderAndNoNegativeForecast(long seed) {
    Random random = new Random(seed);
    IntSupplier odd = () -> ODD[random.nextInt(ODD.length)];
    for (int round = 0; round < 2000; round++) {
      Colony colony = new Colony(7, 1, false, false, economy(odd));
      PlanetAdvice advice = Randgen.of(turn(oddGalaxy(random, odd), colony), 1).planets().get(0);
      Forecast forecast = advice.forecast();
      assertThat(advice.line()).matches("007 f\\d* m\\d+ d21( n| t\\d+)?");
      assertThat(advice.reasons()).allMatch(reason -> reason.text().endsWith("."));
      assertThat(forecast.toString()).as("%s", colony).doesNotContain("=-");
    }
  }

  private static Galaxy oddGalaxy(Random random, IntSupplier odd) {
    Empire empire =
        new Empire(
            1,
            "",
            odd.getAsInt(),
            Language.ENGLISH,
            odd.getAsInt(),
            odd.getAsInt(),
            odd.getAsInt(),
            odd.getAsInt(),
            odd.getAsInt());
    Ecology ecology =
        new Ecology(
            random.nextBoolean(),
            random.nextBoolean(),
            random.nextBoolean(),
            odd.getAsInt(),
            odd.getAsInt());
    return galaxy(
        random.nextBoolean() ? HostKind.HOST : HostKind.PHOST, List.of(empire), ecology, List.of());
  }

  private static Economy economy(IntSupplier odd) {
    Supplier<Minerals> minerals =
        () -> new Minerals(odd.getAsInt(), odd.getAsInt(), odd.getAsInt(), odd.getAsInt());
    Supplier<Population> people =
        () -> new Population(odd.getAsInt(), odd.getAsInt(), odd.getAsInt());
    return new Economy(
        odd.getAsInt(),
        odd.getAsInt(),
        odd.getAsInt(),
        odd.getAsInt(),
        odd.getAsInt(),
        odd.getAsInt(),
        minerals.get(),
        minerals.get(),
        minerals.get(),
        people.get(),
        people.get(),
        odd.getAsInt(),
        odd.getAsInt());
  }

  private static ScoredTurn turn(Galaxy galaxy, Colony... colonies) {
    AuxHost2 close =
        new AuxHost2(9, CactusOption.defaults(), List.of(), List.of(colonies), List.of(), null);
    Entry closing = new CactusEntry(Entry.NO_HASH, "game", 2, close, List.of(), Entry.NO_HASH);
    return new ScoredTurn(closing, galaxy, List.of(), 1, Optional.empty(), closing);
  }
}
