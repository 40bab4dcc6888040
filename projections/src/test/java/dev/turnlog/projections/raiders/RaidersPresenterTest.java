package dev.turnlog.projections.raiders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Mistiming;
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.raiders.Advantage;
import dev.turnlog.schemas.raiders.Attacking;
import dev.turnlog.schemas.raiders.Combatant;
import dev.turnlog.schemas.raiders.Coordinates;
import dev.turnlog.schemas.raiders.Merit;
import dev.turnlog.schemas.raiders.MeritScored;
import dev.turnlog.schemas.raiders.NoOrders;
import dev.turnlog.schemas.raiders.OrderMistake;
import dev.turnlog.schemas.raiders.OrderRefused;
import dev.turnlog.schemas.raiders.PauseReason;
import dev.turnlog.schemas.raiders.RaidersEntry;
import dev.turnlog.schemas.raiders.RoundFought;
import dev.turnlog.schemas.raiders.RunRequested;
import dev.turnlog.schemas.raiders.Situation;
import dev.turnlog.schemas.raiders.VesselCondition;
import dev.turnlog.schemas.raiders.VesselSystem;
import dev.turnlog.schemas.raiders.VesselsOrdered;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaidersPresenterTest {
  private static final Input CLOSE = new CloseTurn(1, CloseCause.HOST);
  private static final Input COMMAND = new Command("1", "game", 1, 1, "text");

  private final RaidersPresenter presenter = new RaidersPresenter();

  @Test
  void theLedgerSaysWhyACommandDidNotCount() {
    assertThat(presenter.bookkeeper(1).postingsOf(entry(COMMAND, new GameSuspended("fault"))))
        .isEmpty();
    assertThat(
            presenter
                .bookkeeper(1)
                .postingsOf(entry(COMMAND, new OrderRefused(OrderMistake.GAME_OVER, 0, ""))))
        .containsExactly(
            Posting.of("Not counted", 0, "Refused: the game is over.").causedBy("text"));
  }

  @Test
  void aCommandThatSuspendsTheGameIsAnswered() {
    assertThat(presenter.report(entry(COMMAND, new GameSuspended("fault")), 1))
        .singleElement()
        .asString()
        .contains("suspended");
  }

  @Test
  void aCloseReportsWhatHappenedThenTheMapThenTheVessels() {
    RoundFought round =
        new RoundFought(
            new Coordinates(15.921, 24.224),
            Advantage.RAIDERS,
            List.of(
                new Combatant(
                    "e0",
                    "Raider-A",
                    false,
                    0,
                    0.1,
                    List.of(),
                    new VesselCondition(0, 0, 0, Sightings.FRESH.systems())),
                new Combatant(
                    "s0",
                    "Defender-1",
                    true,
                    0.5,
                    0.25,
                    List.of(VesselSystem.DRIVE),
                    Sightings.FRESH)));
    Situation situation =
        Sightings.situation(
            List.of(PauseReason.COMBAT, PauseReason.SHIP_WITHOUT_ORDERS),
            List.of(round),
            Sightings.ship("s0", 2, 64, new NoOrders()));

    assertThat(presenter.report(entry(CLOSE, situation), 1))
        .startsWith(
            "Hour 17. Wave 1 of 4, the next at hour 100. Score 10.",
            "Combat at (15.92, 24.22): the raiders had the advantage.",
            "  e0 Raider-A: DESTROYED",
            "  s0 Defender-1: retreated, shields -0.50, hull -0.25, drive damaged",
            "Awaiting orders: s0",
            "",
            "64 s0" + ". ".repeat(30) + ".")
        .endsWith("", "s0 Defender-1 (2.00, 64.00) W=1.00 CV=1.00 [###])))  NO ORDERS");
  }

  @Test
  void aCommandIsAnsweredOrderByOrder() {
    Entry entry =
        entry(
            COMMAND,
            new VesselsOrdered(List.of("s0", "s1"), new Attacking("e0")),
            new RunRequested(1),
            new OrdersComplete(1));

    assertThat(presenter.report(entry, 1))
        .containsExactly("s0 s1: ATTACKING e0", "Running for up to 1 hour.");
  }

  @Test
  void aRefusalNamesTheOrderAndQuotesItsWordHarmlessly() {
    assertThat(
            presenter.report(
                entry(COMMAND, new OrderRefused(OrderMistake.UNKNOWN_VESSEL, 2, "s\u001B9")), 1))
        .containsExactly("All refused, for order 2: there is no vessel 's 9'.");
  }

  @Test
  void aLateCommandIsAnsweredToo() {
    assertThat(presenter.report(entry(COMMAND, new CommandMistimed(Mistiming.LATE, 2)), 1))
        .containsExactly("Refused: it was not for turn 2, which was open.");
  }

  @Test
  void everyPointIsPostedToTheCommanderAndAnotherSeatSeesNothing() {
    Entry entry =
        entry(
            CLOSE,
            new MeritScored(Merit.COLONY_LOST, "Harmony", 17, -25),
            Sightings.situation(List.of(), List.of()));

    assertThat(presenter.bookkeeper(1).postingsOf(entry))
        .containsExactly(new Posting("Colony lost", -25, null, "Harmony", "", "", "At hour 17."));
    assertThat(presenter.bookkeeper(2).postingsOf(entry)).isEmpty();
    assertThat(presenter.report(entry, 2)).isEmpty();
  }

  private static Entry entry(Input input, Event... events) {
    return new RaidersEntry(Entry.NO_HASH, "game", 2, input, List.of(events), Entry.NO_HASH);
  }
}
