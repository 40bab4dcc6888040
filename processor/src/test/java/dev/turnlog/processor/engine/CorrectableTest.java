package dev.turnlog.processor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectableTest {
  private final Table table = new Table(Rulesets.RELEASED);

  @ParameterizedTest
  @ValueSource(strings = {"dwarfs", "raiders", "zerox"})
  void aCorrectionCountsAtOnceAndInEveryLaterTurnAndLeavesPlayAlone(String ruleset)
      throws IOException {
    Table plain = new Table(Rulesets.RELEASED);
    CreateGame create = Rulesets.RELEASED.newGame(ruleset, List.of(), 7, 1);
    long start = standing(plain.entryOf(create), 1).total();
    table.entryOf(create);

    Entry corrected = table.entryOf(new CorrectScore("c", 1, 40, "a gift"));

    assertThat(standing(corrected, 1)).isEqualTo(new Standing(1, start + 40, 40, 1));
    assertThat(published(corrected).turn()).isZero();
    for (int turn = 1; turn <= 3; turn++) {
      Entry with = table.entryOf(close(turn));
      Entry without = plain.entryOf(close(turn));
      assertThat(standing(with, 1).total()).isEqualTo(standing(without, 1).total() + 40);
      assertThat(standing(with, 1).change()).isEqualTo(standing(without, 1).change());
      assertThat(with.events())
          .containsAll(
              without.events().stream()
                  .filter(event -> !(event instanceof StandingsPublished))
                  .toList());
    }
    assertThat(table.refusalOf(new CorrectScore("d", 60, 1, "nobody")))
        .isEqualTo(RefusalCode.INVALID);
    assertThat(table.replayed()).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource({"dwarfs, 1", "raiders, 2", "zerox, 2"})
  void anOlderGameTakesOneOnceItIsUpgraded(String ruleset, int version) {
    table.entryOf(new CreateGame(ruleset, version, 1, List.of(), 7, 5, 0));
    long before = standing(table.entryOf(close(5)), 1).total();
    CorrectScore correction = new CorrectScore("c", 1, -3, "a fine");
    assertThat(table.refusalOf(correction)).isEqualTo(RefusalCode.INVALID);

    table.entryOf(new ResumeGame("up", version + 1));
    Entry corrected = table.entryOf(correction);

    assertThat(standing(corrected, 1).total()).isEqualTo(before - 3);
    assertThat(published(corrected).turn()).isEqualTo(5);
  }

  @Test
  void aRehostVoidsTheCorrectionsAfterItsTurnAndKeepsThoseBefore() {
    table.entryOf(Rulesets.RELEASED.newGame("zerox", List.of(), 7, 1));
    table.entryOf(new CorrectScore("kept", 2, 5, "x"));
    table.entryOf(close(1));
    table.entryOf(new CorrectScore("voided", 2, 100, "x"));
    table.entryOf(close(2));

    assertThat(standing(table.entryOf(new RehostTurn("r", close(1))), 2).total()).isEqualTo(5);
  }

  @Test
  void aCorrectionCanChangeWhoHasWonOnPoints() {
    table.entryOf(Rulesets.RELEASED.newGame("dwarfs", List.of(new Setting("Turns", "1")), 7, 1));
    assertThat(published(table.entryOf(close(1))).standings())
        .extracting(Standing::rank)
        .containsExactly(1, 1);

    StandingsPublished end = published(table.entryOf(new CorrectScore("c", 2, 1, "x")));

    assertThat(end.ended()).isTrue();
    assertThat(end.standings())
        .containsExactly(new Standing(2, 31, 1, 1), new Standing(1, 30, 0, 2));
  }

  @Test
  void aCorrectionThatLevelsThePointsOfDwarfsMakesADraw() {
    table.entryOf(
        Rulesets.RELEASED.newGame(
            "dwarfs", List.of(new Setting("Turns", "1"), new Setting("Computer", "2")), 7, 1));
    Entry end = table.entryOf(close(1));
    int lead = (int) (standing(end, 2).total() - standing(end, 1).total());
    assertThat(lead).isPositive();

    assertThat(published(table.entryOf(new CorrectScore("c", 1, lead, "x"))).standings())
        .extracting(Standing::rank)
        .containsExactly(1, 1);
  }

  @Test
  void noCorrectionMakesADeadKingdomWin() {
    List<Setting> settings = List.of(new Setting("Computer", "2"));
    Entry last = table.entryOf(Rulesets.RELEASED.newGame("dwarfs", settings, 7, 1));
    for (int turn = 1; !published(last).ended(); turn++) last = table.entryOf(close(turn));
    assertThat(standing(last, 1).total()).isZero();

    assertThat(standing(table.entryOf(new CorrectScore("c", 1, 1_000_000, "x")), 1).rank())
        .isEqualTo(2);
  }

  private static CloseTurn close(int turn) {
    return new CloseTurn(turn, CloseCause.HOST);
  }

  private static StandingsPublished published(Entry entry) {
    return entry.first(StandingsPublished.class).orElseThrow();
  }

  private static Standing standing(Entry entry, int player) {
    return published(entry).standings().stream()
        .filter(standing -> standing.player() == player)
        .findFirst()
        .orElseThrow();
  }
}
