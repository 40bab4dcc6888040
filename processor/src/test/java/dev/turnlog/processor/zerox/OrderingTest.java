package dev.turnlog.processor.zerox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.zerox.Action;
import dev.turnlog.schemas.zerox.ActionMistake;
import dev.turnlog.schemas.zerox.ActionOrdered;
import dev.turnlog.schemas.zerox.ActionRejected;
import dev.turnlog.schemas.zerox.DisengagedEvent;
import dev.turnlog.schemas.zerox.LookAround;
import dev.turnlog.schemas.zerox.LookAt;
import dev.turnlog.schemas.zerox.MoveCheck;
import dev.turnlog.schemas.zerox.MoveTo;
import dev.turnlog.schemas.zerox.SplitTo;
import dev.turnlog.schemas.zerox.Wait;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderingTest {
  static Stream<Action> actions() {
    return Stream.of(
        new LookAround(2),
        new LookAt(1, -7, 12),
        new SplitTo(3, 1, -1),
        new Wait(40),
        new MoveTo(1, 0, 1, null),
        new MoveTo(1, 1, 1, new MoveCheck(1, null, "Not Free (else, what?)")),
        new MoveTo(1, -1, 0, new MoveCheck(200, 5000, "")),
        new MoveTo(1, -1, 0, new MoveCheck(null, 5000, "poor")));
  }

  @ParameterizedTest
  @MethodSource("actions")
  void anActionsCommandReadsAsThatAction(Action action) {
    assertThat(ActionParser.read(action.command(), 9))
        .isEqualTo(new ActionParser.Understood(action));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move_to 1 -1",
        "MOVE_TO(1, -1)",
        "\uFEFF1:move_to +1,-1\r\n\u001a",
        " 1 : Move_To\t1   -1 "
      })
  void aCommandMayBeWrittenAsPeopleWriteIt(String text) {
    assertThat(Scene.neighbours(100, 100).send(1, text).events())
        .containsExactly(new ActionOrdered(1, new MoveTo(1, 1, -1, null)));
  }

  @ParameterizedTest
  @CsvSource({
    "season=2, '', UNKNOWN_ACTION",
    "season=2, fly 1 1, UNKNOWN_ACTION",
    "season=2, look_around 1, BAD_ARGUMENTS",
    "season=2, move_to 1, BAD_ARGUMENTS",
    "season=2, look_at 99999999999 1, BAD_ARGUMENTS",
    "season=2, move_to 2 0, NOT_A_NEIGHBOUR",
    "season=2, move_to 0 0, NOT_A_NEIGHBOUR",
    "season=2, split 0 -2, NOT_A_NEIGHBOUR",
    "season=2, 2: look_around, NO_SUCH_POPULATION",
    "season=2, wait 0, BAD_WAIT",
    "season=2, wait 101, BAD_WAIT",
    "season=2, move_to 1 0 if sunny, BAD_CHECK",
    "season=2, move_to 1 0 if free and population < 5, BAD_CHECK",
    "season=2, move_to 1 0 else run, BAD_CHECK",
    "season=2, disengage now, DISENGAGE_OUTSIDE_MOVE",
    "season=2, split 1 0 if free, DISENGAGE_OUTSIDE_MOVE",
    "season=1, move_to 1 0 if free, CHECK_OUT_OF_SEASON",
    "season=3, move_to 1 0 if free, CHECK_OUT_OF_SEASON",
    "split=No, split 0 1, SPLITTING_OFF"
  })
  void aMistakeIsRejectedAndChangesNothing(String option, String text, ActionMistake mistake) {
    Scene scene = Scene.neighbours(100, 100, option);
    ZeroxState before = scene.state();

    assertThat(scene.send(1, text).events()).containsExactly(new ActionRejected(mistake));
    assertThat(scene.state()).isEqualTo(before);
  }

  @Test
  void aLongMessageIsCut() {
    Scene scene =
        Scene.neighbours(100, 100).act(1, "move_to 1 0 if free else " + "x".repeat(15_000));

    assertThat(((DisengagedEvent) scene.told(1).get(0)).message()).hasSize(Zerox.MESSAGE_CHARS);
  }

  @Test
  void aLaterOrderReplacesAnEarlierOne() {
    Scene scene =
        Scene.neighbours(100, 100)
            .send(1, "move_to 0 1")
            .send(1, "move_to 0 -1")
            .send(1, "nonsense")
            .close();

    assertThat(scene.places(1)).containsExactly("1@2,1");
  }

  @Test
  void onlyTheLastAwaitedOrderCompletesATurn() {
    Scene scene = Scene.neighbours(100, 100);

    assertThat(scene.send(1, "wait 5").all(OrdersComplete.class)).isEmpty();
    assertThat(scene.send(2, "wait").all(OrdersComplete.class))
        .containsExactly(new OrdersComplete(1));
    assertThat(scene.send(2, "look_around").all(OrdersComplete.class)).isEmpty();
    assertThat(scene.close().send(2, "wait").all(OrdersComplete.class))
        .containsExactly(new OrdersComplete(2));
  }

  @Test
  void theDeadCannotActAndAreNotWaitedFor() {
    Scene scene = Scene.neighbours(900, 5).act(1, "move_to 1 0");

    assertThat(scene.send(2, "wait").events())
        .containsExactly(new ActionRejected(ActionMistake.AGENT_DEAD));
    assertThat(scene.send(1, "wait").all(OrdersComplete.class)).hasSize(1);
  }

  @Test
  void afterTheEndACommandIsRejectedAndACloseIsAFlaw() {
    Scene scene = Scene.neighbours(100, 100, "game_duration=3").close();

    assertThat(scene.send(1, "wait").events())
        .containsExactly(new ActionRejected(ActionMistake.GAME_OVER));
    assertThat(Scene.RULES.flawIn(scene.state(), new CloseTurn(2, CloseCause.DEADLINE)))
        .contains("the game is over");
  }

  @Test
  void anUnknownSeatOrKindOfInputIsAFlaw() {
    ZeroxState state = Scene.neighbours(100, 100).state();

    assertThat(Scene.RULES.flawIn(state, new Command("id", "game", 3, 1, "wait")))
        .contains("there is no player 3");
    assertThat(Scene.RULES.flawIn(state, new CorrectScore("id", 1, 5, "why")))
        .isEqualTo(Correctable.needsUpgrade());
  }
}
