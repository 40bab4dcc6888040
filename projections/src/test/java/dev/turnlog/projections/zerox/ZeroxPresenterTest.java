package dev.turnlog.projections.zerox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Mistiming;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.zerox.ActionMistake;
import dev.turnlog.schemas.zerox.ActionOrdered;
import dev.turnlog.schemas.zerox.ActionRejected;
import dev.turnlog.schemas.zerox.AgentEvent;
import dev.turnlog.schemas.zerox.AgentStatus;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.AttackedEvent;
import dev.turnlog.schemas.zerox.DisengagedEvent;
import dev.turnlog.schemas.zerox.FieldSeen;
import dev.turnlog.schemas.zerox.FoughtEvent;
import dev.turnlog.schemas.zerox.LapseCause;
import dev.turnlog.schemas.zerox.LapsedEvent;
import dev.turnlog.schemas.zerox.LookedEvent;
import dev.turnlog.schemas.zerox.LossCause;
import dev.turnlog.schemas.zerox.LostEvent;
import dev.turnlog.schemas.zerox.Notice;
import dev.turnlog.schemas.zerox.OwnPopulation;
import dev.turnlog.schemas.zerox.Placing;
import dev.turnlog.schemas.zerox.SplitTo;
import dev.turnlog.schemas.zerox.ZeroxEntry;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ZeroxPresenterTest {
  private static final ZeroxPresenter PRESENTER = new ZeroxPresenter();
  private static final List<OwnPopulation> HOME = List.of(new OwnPopulation(1, 3, 4, 132, 5012));
  private static final FieldSeen RIVAL = new FieldSeen(4, 4, 1, 0, 7000, 3, 90);

  @Test
  void aReportTellsWhatHappenedAndThenHowThingsStand() {
    Entry entry =
        close(
            view(
                1,
                AgentStatus.READY,
                HOME,
                null,
                new AttackedEvent(1, "003", 40),
                new FoughtEvent(1, "003", 2, 9, true),
                new DisengagedEvent(1, RIVAL, "taken\u001b!"),
                new LostEvent(2, LossCause.HUNGER),
                new LapsedEvent(1, LapseCause.TOO_SMALL_TO_SPLIT),
                new LookedEvent(1, List.of(RIVAL))));

    assertThat(PRESENTER.report(entry, 1))
        .containsExactly(
            "Agent 001, tick 12 of 600: ready.",
            "Tick 11: population 1 was attacked by 003 and lost 40.",
            "Tick 11: population 1 attacked 003 and lost 2; the defender lost 9 and died.",
            "Tick 11: population 1 disengaged from 1 0 (7000 003:90): taken !",
            "Tick 11: population 2 starved.",
            "Tick 11: population 1 was too small to divide.",
            "Tick 11: population 1 saw (resource, then agent:size):",
            "         | dx 1",
            "  dy 0   | 7000 003:90",
            "Population 1 at 3,4: size 132, resource 5012.");
  }

  @Test
  void aLookAroundIsATableOfThreeRows() {
    List<FieldSeen> fields =
        IntStream.range(0, 9)
            .mapToObj(i -> new FieldSeen(0, 0, i % 3 - 1, i / 3 - 1, 1000 + i, 0, 0))
            .toList();

    assertThat(
            PRESENTER.report(
                close(view(1, AgentStatus.READY, HOME, null, new LookedEvent(1, fields))), 1))
        .containsSequence(
            "         | dx -1           | dx 0            | dx 1",
            "  dy -1  | 1000 free       | 1001 free       | 1002 free",
            "  dy 0   | 1003 free       | 1004 free       | 1005 free",
            "  dy 1   | 1006 free       | 1007 free       | 1008 free");
  }

  @Test
  void nothingOfAnotherAgentsViewOrCommandIsShownOrPosted() {
    Entry turn =
        close(
            view(1, AgentStatus.DEAD, List.of(), null, new LostEvent(1, LossCause.COMBAT)),
            view(2, AgentStatus.BLOCKED, HOME, null));
    Entry command = command(new ActionRejected(ActionMistake.AGENT_DEAD));

    assertThat(PRESENTER.report(turn, 2))
        .containsExactly(
            "Agent 002, tick 12 of 600: blocked until tick 15.",
            "Population 1 at 3,4: size 132, resource 5012.");
    assertThat(PRESENTER.report(command, 2)).isEmpty();
    assertThat(PRESENTER.bookkeeper(2).postingsOf(turn)).isEmpty();
    assertThat(PRESENTER.bookkeeper(2).postingsOf(command)).isEmpty();
    assertThat(PRESENTER.bookkeeper(1).postingsOf(turn))
        .containsExactly(Posting.of("Population lost", 0, "Tick 11: population 1 died in combat."));
  }

  @Test
  void aCommandGetsItsAnswer() {
    Entry rejected = command(new ActionRejected(ActionMistake.BAD_WAIT));

    assertThat(PRESENTER.report(command(new ActionOrdered(1, new SplitTo(2, 1, 0))), 1))
        .containsExactly("Ordered 2: split 1 0");
    assertThat(PRESENTER.report(command(new CommandMistimed(Mistiming.LATE, 9)), 1))
        .containsExactly("That was for another turn; turn 9 is open.");
    assertThat(PRESENTER.report(rejected, 1)).containsExactly("Waiting lasts 1 to 100 ticks.");
    assertThat(PRESENTER.bookkeeper(1).postingsOf(rejected))
        .extracting(Posting::what, Posting::command)
        .containsExactly(tuple("Not counted", "text"));
  }

  @Test
  void theLastReportGivesThePlacesAndPostsThePoints() {
    Entry entry =
        close(
            view(1, AgentStatus.SURVIVED, HOME, new Placing(132, 2, 8)),
            new StandingsPublished(
                5, List.of(new Standing(2, 10, 10, 1), new Standing(1, 8, 8, 2)), true));

    assertThat(PRESENTER.report(entry, 1))
        .endsWith(
            "Time is up. A size of 132 took place 2. You score 8 points.",
            "Place  Agent  Points",
            "    1    002      10",
            "    2    001       8");
    assertThat(PRESENTER.bookkeeper(1).postingsOf(entry))
        .containsExactly(Posting.of("Placing", 8, "A size of 132 took place 2."));
  }

  private static AgentView view(
      int agent,
      AgentStatus status,
      List<OwnPopulation> populations,
      Placing placing,
      AgentEvent... events) {
    return new AgentView(
        agent,
        2,
        true,
        8,
        600,
        12,
        status,
        status == AgentStatus.BLOCKED ? 3 : 0,
        populations,
        Stream.of(events).map(event -> new Notice(11, event)).toList(),
        placing);
  }

  private static Entry close(Event... events) {
    return new ZeroxEntry("", "game", 2, new CloseTurn(5, CloseCause.HOST), List.of(events), "");
  }

  private static Entry command(Event event) {
    return new ZeroxEntry(
        "", "game", 2, new Command("id", "game", 1, 5, "text"), List.of(event), "");
  }
}
