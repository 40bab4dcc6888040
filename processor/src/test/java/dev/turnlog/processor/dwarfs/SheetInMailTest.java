package dev.turnlog.processor.dwarfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.dwarfs.HarvestOrder;
import dev.turnlog.schemas.dwarfs.OrderLine;
import dev.turnlog.schemas.dwarfs.Resource;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetFault;
import dev.turnlog.schemas.dwarfs.SheetRejected;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetInMailTest {
  private static final String PROMPT = "Your next sheet begins: Player M702 Turn 1 StartCommands";
  private static final String SHEET = "Player M702\nTurn 1\nStartCommands\nP205F3\nEndCommands";

  @ParameterizedTest
  @ValueSource(
      strings = {
        PROMPT + "\nP205F3\nEndCommands",
        "  " + PROMPT + "\r\n\r\np205f3\r\nendcommands",
        ">> " + PROMPT + "\n>\n> the rest\nP205F3\nEndCommands",
        PROMPT + "\nA link\n" + PROMPT + "\nP205F3\nEndCommands\n" + PROMPT,
        PROMPT + "\n" + SHEET,
        "> " + PROMPT + "\n> P205F3\nEndCommands",
        ">> " + PROMPT + "\n> P205G1\n> EndCommands\nP205F3\nEndCommands",
        SHEET + "\n" + PROMPT
      })
  void version3ReadsOrdersBeneathTheReportsLastLine(String text) {
    SheetAccepted sheet = (SheetAccepted) answerTo(3, text);

    assertThat(sheet.skipped()).isEmpty();
    assertThat(sheet.orders())
        .extracting(OrderLine::order)
        .containsExactly(new HarvestOrder("205", Resource.FOOD, 3));
  }

  @Test
  void earlierVersionsDecideAsTheirJournalsSay() {
    for (int version : List.of(1, 2))
      assertThat(((SheetRejected) answerTo(version, PROMPT + "\nP205F3\nEndCommands")).reason())
          .isEqualTo(SheetFault.NO_START);
  }

  @Test
  void anOldReportsLineOrAMissingEndIsNamed() {
    assertThat(
            ((SheetRejected) answerTo(3, PROMPT.replace("Turn 1", "Turn 0") + "\nEndCommands"))
                .reason())
        .isEqualTo(SheetFault.WRONG_TURN);
    assertThat(((SheetRejected) answerTo(3, PROMPT + "\nP205F3")).reason())
        .isEqualTo(SheetFault.NO_END);
  }

  private static Event answerTo(int version, String text) {
    return answerTo(new DwarfsRules().versions().get(version - 1), text);
  }

  private static <S> Event answerTo(Ruleset<S> rules, String text) {
    S state = rules.initial();
    for (Event event :
        rules.decide(state, new CreateGame("dwarfs", rules.version(), 1, List.of(), 1, 1, 0)))
      state = rules.evolve(state, event);
    return rules.decide(state, new Command("id", "g", 1, 1, text)).get(0);
  }
}
