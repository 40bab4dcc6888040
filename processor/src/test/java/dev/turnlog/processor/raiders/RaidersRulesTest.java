package dev.turnlog.processor.raiders;

import static dev.turnlog.processor.raiders.Table.RULES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.raiders.Scenario;
import dev.turnlog.schemas.raiders.ScenarioChosen;
import dev.turnlog.schemas.raiders.Situation;
import dev.turnlog.schemas.raiders.VesselStatus;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaidersRulesTest {
  private static final List<String> WORDS =
      List.of(
          "at", "mv", "vs", "wt", "r", ";", "s0", "s1", "s2", "e0", "e1", "e5", "c0", "New",
          "Ceylon", "7", "63.5", "-1", "1e9", ".", "\n", "\uD83D", "%s", "\0");

  @Test
  void settingsIgnoreCaseAndALaterOneWins() {
    Table table =
        Table.newGame(
            1,
            new Setting("ships", "2"),
            new Setting("SHIPS", " 9 "),
            new Setting("Colonies", "1"),
            new Setting("waves", "5"),
            new Setting("WaveHours", "1"));
    while (table.sector().nextWaveHour().isPresent()) table.close();

    assertThat(table.sector().scenario()).isEqualTo(new Scenario(9, 1, 5, 1));
    assertThat(table.sector().fleet().vessels()).hasSize(9 + 1 + 20);
    assertThat(table.vessel("eJ").name()).isEqualTo("Raider-T");
  }

  @Test
  void aBadSettingIsAFlaw() {
    assertThat(RULES.flawIn(Sector.EMPTY, Table.creation(1, new Setting("Waves", "6"))))
        .contains("Waves must be a whole number from 1 to 5, not '6'");
    assertThat(RULES.flawIn(Sector.EMPTY, Table.creation(1, new Setting("Speed", "1"))))
        .contains("raiders has no option 'Speed'; it has Ships, Colonies, Waves, WaveHours");
  }

  @Test
  void anotherSeatOrAnotherKindOfInputIsAFlaw() {
    Sector sector = Table.newGame(1).sector();

    assertThat(RULES.flawIn(sector, new Command("1", "game", 2, 1, "wt")))
        .contains("there is no player 2; raiders has one seat");
    assertThat(RULES.flawIn(sector, new CorrectScore("1", 1, 5, "why")))
        .isEqualTo(Correctable.needsUpgrade());
    assertThat(RULES.flawIn(sector, new RehostTurn("rehost-1", new CloseTurn(1, CloseCause.HOST))))
        .isEmpty();
  }

  @Test
  void onlyTheFirstEventHoldsTheSeed() {
    long seed = 7_364_019_283_746_501L;

    assertThat(RULES.decide(Sector.EMPTY, Table.creation(seed)))
        .filteredOn(event -> event.toString().contains(String.valueOf(seed)))
        .singleElement()
        .isInstanceOf(ScenarioChosen.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void underRandomWordsAGameEndsAndItsFoldMatchesItsViewsAndItsStoredState(long seed) {
    Random random = new Random(seed);
    Table table = Table.newGame(seed, new Setting("WaveHours", "30"));
    long score = 0;
    while (!table.sector().progress().ended()) {
      for (int command = 0; command < 100; command++) {
        Sector before = table.sector();
        boolean refused = table.send(babble(random)).get(0) instanceof Event.Rejection;
        if (refused) assertThat(table.sector()).isEqualTo(before);
      }
      assertThat(RULES.stateCodec().decode(RULES.stateCodec().encode(table.sector())))
          .isEqualTo(table.sector());

      Situation situation = table.close();

      score += table.last(StandingsPublished.class).get(0).standings().get(0).change();
      assertThat(situation.score()).isEqualTo(score);
      assertThat(situation.pauses()).isNotEmpty();
      assertThat(situation.vessels())
          .extracting(VesselStatus::vessel)
          .isEqualTo(table.sector().fleet().vessels());
    }
    assertThat(RULES.stateCodec().decode(RULES.stateCodec().encode(table.sector())))
        .isEqualTo(table.sector());
  }

  private static String babble(Random random) {
    return random
        .ints(1 + random.nextInt(4), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(joining(" "));
  }
}
