package dev.turnlog.projections.randgen.economy;

import static dev.turnlog.projections.randgen.Galaxies.BIRD;
import static dev.turnlog.projections.randgen.Galaxies.CRYSTAL;
import static dev.turnlog.projections.randgen.Galaxies.CYBORG;
import static dev.turnlog.projections.randgen.Galaxies.FEDERATION;
import static dev.turnlog.projections.randgen.Galaxies.HOST;
import static dev.turnlog.projections.randgen.Galaxies.LIZARD;
import static dev.turnlog.projections.randgen.Galaxies.PHOST;
import static dev.turnlog.projections.randgen.Galaxies.galaxy;
import static dev.turnlog.projections.randgen.economy.NativeRace.AVIAN;
import static dev.turnlog.projections.randgen.economy.NativeRace.BOVINOID;
import static dev.turnlog.projections.randgen.economy.NativeRace.HUMANOID;
import static dev.turnlog.projections.randgen.economy.NativeRace.NONE;
import static dev.turnlog.projections.randgen.economy.NativeRace.REPTILIAN;
import static dev.turnlog.projections.randgen.economy.NativeRace.SILICONOID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.cactus.Ecology;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every expected figure is worked out from the hosts' formulas, as the client PCC2 has them. */
class FormulasTest {
  private final Formulas host = Formulas.of(HOST, BIRD);
  private final Formulas phost = Formulas.of(PHOST, BIRD);

  @ParameterizedTest
  @CsvSource({
    "MINE,200,200",
    "MINE,202,201",
    "MINE,203,202",
    "FACTORY,99,99",
    "FACTORY,10100,200",
    "DEFENSE_POST,150,60"
  })
  void structuresGrowWithTheRootOfTheClans(Structure kind, int clans, int limit) {
    assertThat(kind.limit(clans)).isEqualTo(limit);
  }

  @Test
  void hostDropsTheOddStructureThatPhostCounts() {
    Natives natives = natives(HUMANOID, 10_000);
    assertThat(host.nativeHappinessChange(natives, 101, 0)).isEqualTo(6);
    assertThat(phost.nativeHappinessChange(natives, 101, 0)).isEqualTo(5);
    assertThat(host.colonistHappinessChange(10_000, 50, 302, 0)).isEqualTo(8);
    assertThat(phost.colonistHappinessChange(10_000, 50, 302, 0)).isEqualTo(7);
  }

  @Test
  void crystalsAreHappiestInTheHeat() {
    assertThat(host.colonistHappinessChange(10_000, 100, 0, 0)).isEqualTo(7);
    assertThat(Formulas.of(HOST, CRYSTAL).colonistHappinessChange(10_000, 100, 0, 0)).isEqualTo(9);
    assertThat(Formulas.of(HOST, CRYSTAL).colonistHappinessChange(10_000, 0, 0, 0)).isEqualTo(6);
    assertThat(Formulas.of(PHOST, CRYSTAL).colonistHappinessChange(10_000, 0, 0, 0)).isEqualTo(7);
  }

  @Test
  void safeTaxUsesTheFractionThatIsCutOff() {
    assertThat(host.nativeSafeTax(natives(HUMANOID, 10_000), 138)).hasValue(8);
    assertThat(host.nativeSafeTax(natives(HUMANOID, 10_000), 140)).hasValue(7);
    assertThat(host.nativeSafeTax(natives(HUMANOID, 10_000), 1500)).isEmpty();
    assertThat(host.colonistSafeTax(10_000, 50, 0)).hasValue(12);
  }

  @Test
  void aviansBearMoreTax() {
    assertThat(host.nativeSafeTax(natives(AVIAN, 10_000), 0)).hasValue(20);
  }

  @Test
  void hostRoundsHalfAMegacreditToEvenAndPhostUp() {
    assertThat(host.colonistIncome(2500, 1)).isEqualTo(2);
    assertThat(phost.colonistIncome(2500, 1)).isEqualTo(3);
    assertThat(host.nativeIncome(natives(HUMANOID, 2500), 1)).isEqualTo(2);
    assertThat(phost.nativeIncome(natives(HUMANOID, 2500), 1)).isEqualTo(3);
    assertThat(Formulas.of(PHOST, FEDERATION).colonistIncome(2500, 1)).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource({"HUMANOID,100,30", "INSECTOID,200,60", "AMORPHOUS,0,0"})
  void eachClanCollectsAMegacreditOrTwoFromInsectoids(NativeRace race, int owed, int collected) {
    for (Formulas formulas : List.of(host, phost)) {
      assertThat(formulas.nativeIncome(natives(race, 10_000), 10)).isEqualTo(owed);
      assertThat(formulas.collectedNativeIncome(natives(race, 10_000), 10, 30))
          .isEqualTo(collected);
    }
  }

  @Test
  void onlyHostLimitsTheTaxOfCyborgsAndLizards() {
    Natives natives = natives(HUMANOID, 10_000);
    assertThat(Formulas.of(HOST, CYBORG).nativeIncome(natives, 50)).isEqualTo(200);
    assertThat(Formulas.of(PHOST, CYBORG).nativeIncome(natives, 50)).isEqualTo(500);
    assertThat(Formulas.of(HOST, LIZARD).colonistIncome(1000, 90)).isEqualTo(75);
    assertThat(Formulas.of(PHOST, LIZARD).colonistIncome(1000, 90)).isEqualTo(90);
  }

  @Test
  void phostCollectsAtOnePointOfHappinessLess() {
    assertThat(host.willPay(30, 0)).isFalse();
    assertThat(phost.willPay(30, 0)).isTrue();
    assertThat(phost.willPay(29, 5)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "3,50,100000,100000",
    "3,14,31,143",
    "3,85,31,151",
    "4,99,60,60",
    "10,19,90000,90000",
    "7,0,0,1",
    "7,90,90000,90000"
  })
  void climateCapsAColony(int player, int temperature, int underHost, int underPhost) {
    assertThat(Formulas.of(HOST, player).maxColonists(temperature)).isEqualTo(underHost);
    assertThat(Formulas.of(PHOST, player).maxColonists(temperature)).isEqualTo(underPhost);
  }

  @Test
  void theGamesOwnEcologyCounts() {
    assertThat(phostCrystals(new Ecology(true, true, true, 1000, 5)).maxColonists(50))
        .isEqualTo(70_710);
    assertThat(phostCrystals(new Ecology(true, false, false, 500, 5)).maxColonists(90))
        .isEqualTo(51);
    assertThat(phostCrystals(new Ecology(false, false, false, 500, 5)).maxColonists(90))
        .isEqualTo(100_000);
  }

  @Test
  void colonistsGrowUpToTheCapAndUnderHostSlowerInACrowd() {
    assertThat(host.colonistGrowth(10_000, 50, 5)).isEqualTo(250);
    assertThat(host.colonistGrowth(80_000, 50, 0)).isEqualTo(2000);
    assertThat(phost.colonistGrowth(80_000, 50, 0)).isEqualTo(4000);
    assertThat(phost.colonistGrowth(99_990, 50, 0)).isEqualTo(10);
    assertThat(phost.colonistGrowth(100, 14, 0)).isZero();
    assertThat(phost.colonistGrowth(100, 15, 0)).isEqualTo(2);
    assertThat(Formulas.of(HOST, CRYSTAL).colonistGrowth(1000, 10, 0)).isZero();
    assertThat(Formulas.of(PHOST, CRYSTAL).colonistGrowth(1000, 10, 0)).isEqualTo(5);
  }

  @Test
  void nativesOvershootTheirCapOnlyUnderHost() {
    assertThat(host.nativeGrowth(natives(HUMANOID, 149_999), 50, 0)).isEqualTo(3000);
    assertThat(host.nativeGrowth(natives(HUMANOID, 150_000), 50, 0)).isZero();
    assertThat(phost.nativeGrowth(natives(HUMANOID, 155_999), 50, 0)).isEqualTo(1);
  }

  @Test
  void siliconoidsThriveInTheHeat() {
    assertThat(host.maxNatives(SILICONOID, 100)).isEqualTo(100_000);
    assertThat(host.nativeGrowth(natives(SILICONOID, 10_020), 100, 0)).isEqualTo(401);
    assertThat(phost.nativeGrowth(natives(SILICONOID, 10_020), 100, 0)).isEqualTo(400);
  }

  @Test
  void eachHostRoundsOreItsOwnWay() {
    Galaxy oldPhost =
        new Galaxy(HostKind.PHOST, 4, 0, List.of(), PHOST.empires(), PHOST.ecology(), List.of());
    assertThat(Formulas.of(HOST, FEDERATION).mined(15, 300, NONE)).isEqualTo(32);
    assertThat(Formulas.of(PHOST, FEDERATION).mined(15, 300, NONE)).isEqualTo(33);
    assertThat(Formulas.of(oldPhost, FEDERATION).mined(15, 300, NONE)).isEqualTo(30);
    assertThat(host.mined(25, 10, REPTILIAN)).isEqualTo(4);
    assertThat(phost.mined(25, 10, REPTILIAN)).isEqualTo(5);
    assertThat(phost.newOre(30)).isEqualTo(2);
  }

  @Test
  void bovinoidsMakeSuppliesAsFarAsColonistsCollectThem() {
    assertThat(host.supplies(50, natives(BOVINOID, 10_000), 500)).isEqualTo(150);
    assertThat(host.supplies(50, natives(BOVINOID, 10_000), 60)).isEqualTo(110);
    assertThat(host.supplies(50, natives(HUMANOID, 10_000), 500)).isEqualTo(50);
  }

  private static Natives natives(NativeRace race, int clans) {
    return new Natives(race, 5, clans, 100);
  }

  private static Formulas phostCrystals(Ecology ecology) {
    return Formulas.of(galaxy(HostKind.PHOST, PHOST.empires(), ecology, List.of()), CRYSTAL);
  }
}
