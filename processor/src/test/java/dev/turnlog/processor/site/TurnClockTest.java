package dev.turnlog.processor.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.site.Attendance;
import dev.turnlog.schemas.site.Interval;
import dev.turnlog.schemas.site.OpenTurn;
import dev.turnlog.schemas.site.OutageCause;
import dev.turnlog.schemas.site.TimeLost;
import dev.turnlog.schemas.site.TimerSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TurnClockTest {
  private static final Timer DAY = new Timer(1, 0, 100L, null);

  @Test
  void aTurnLastsItsLengthFromItsOpening() {
    assertThat(timeLeft(DAY, List.of(hold(10, 20L)))).isEqualTo(new TimeLeft.Until(1100));
    assertThat(timeLeft(new Timer(1, 0, null, null), List.of(hold(1010, null))))
        .isEqualTo(new TimeLeft.Unlimited());
  }

  @Test
  void whatWasLeftAtAHoldRemains() {
    assertThat(timeLeft(DAY, List.of(hold(1030, null)))).isEqualTo(new TimeLeft.Held(70));
    assertThat(timeLeft(DAY, List.of(hold(1030, 5000L)))).isEqualTo(new TimeLeft.Until(5070));
  }

  @Test
  void aTurnThatOpensDuringAHoldKeepsAllItsTime() {
    assertThat(timeLeft(DAY, List.of(hold(900, null)))).isEqualTo(new TimeLeft.Held(100));
    assertThat(timeLeft(DAY, List.of(hold(900, 3000L)))).isEqualTo(new TimeLeft.Until(3100));
  }

  @Test
  void aDeadlineThatIsSetDuringAHoldStandsUnlessItHasPassed() {
    Timer friday = new Timer(1, 2000, 500L, 2500L);
    assertThat(timeLeft(friday, List.of(hold(1500, 2200L)))).isEqualTo(new TimeLeft.Until(2500));
    assertThat(timeLeft(friday, List.of(hold(1500, 2600L)))).isEqualTo(new TimeLeft.Until(3100));
    assertThat(timeLeft(friday, List.of(hold(2100, 2200L)))).isEqualTo(new TimeLeft.Until(2600));
  }

  @Test
  void underAnyHoldsThePlayersGetExactlyTheTurnsLength() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      List<Interval> holds = new ArrayList<>();
      for (int i = random.nextInt(6); i > 0; i--) {
        long from = 950L + random.nextInt(140); // none begins after the turn's time is up
        holds.add(hold(from, from + random.nextInt(120)));
      }
      long deadline = ((TimeLeft.Until) timeLeft(DAY, holds)).epochMillis();

      assertThat(
              LongStream.range(1000, deadline)
                  .filter(
                      at ->
                          holds.stream()
                              .noneMatch(
                                  hold ->
                                      hold.fromEpochMillis() <= at
                                          && at < hold.untilEpochMillis())))
          .as("seed " + seed)
          .hasSize(100);
    }
  }

  @Test
  void anOutageExtendsADeadlineThatTheHostHasNamed() {
    TurnClock clock =
        clock(
            new Timer(1, 2000, 500L, 2500L),
            List.of(),
            List.of(new TimeLost("g", 1990, 2300, OutageCause.SITE)));
    assertThat(clock.timeLeft()).isEqualTo(new TimeLeft.Until(2800));
  }

  @Test
  void timeThatIsLostInSeveralWaysIsGivenBackAndToldOnce() {
    TurnClock clock =
        clock(
            DAY,
            List.of(hold(1010, 1030L)),
            List.of(
                new TimeLost("g", 1020, 1500, OutageCause.SITE),
                new TimeLost("g", 1025, 1507, OutageCause.MAILBOX),
                new TimeLost("g", 1020, 1500, OutageCause.SITE)));
    assertThat(clock.timeLeft()).isEqualTo(new TimeLeft.Until(1597));
    assertThat(clock.delays())
        .isEqualTo(
            Map.of(
                TurnClock.Hold.PAUSE,
                20L,
                TurnClock.Hold.OUTAGE,
                470L,
                TurnClock.Hold.MAILBOX,
                7L));
  }

  @Test
  void afterAPauseATurnIsLateOnlyOnceAQuarterOfItsTimeIsLeft() {
    assertThat(clock(DAY, List.of(hold(1010, 9000L)), List.of()).lateFromEpochMillis())
        .hasValue(9065);
  }

  @Test
  void aRestoreLeavesADeadlineAloneOnlyIfLittleTimeIsLost() {
    TimerSet saved = new TimerSet("g", 1, 1000L, 6000L);
    assertThat(LostTime.afterRestore(saved, 5000, 5100)).isEqualTo(saved);
    assertThat(LostTime.afterRestore(saved, 5000, 5995))
        .isEqualTo(new TimerSet("g", 1, 1000L, null));
  }

  @Test
  void aSeatThatIsOutOfTheGameDoesNotCountAsPlaying() {
    OpenTurn turn =
        new OpenTurn(
            "g",
            1,
            1,
            1,
            1000,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            "",
            List.of(new Attendance(1, false, false, false, 0, List.of(), 0)),
            List.of(),
            List.of(1));
    assertThat(new Presence(turn, GameFacts.NONE).isAnybodyPlaying()).isFalse();
  }

  private static TimeLeft timeLeft(Timer timer, List<Interval> pauses) {
    return clock(timer, pauses, List.of()).timeLeft();
  }

  /** Of a turn that has opened at 1000. */
  private static TurnClock clock(Timer timer, List<Interval> pauses, List<TimeLost> lost) {
    return new TurnClock(
        new OpenTurn(
            "g", 1, 1, 1, 1000, List.of(), List.of(), List.of(), List.of(), "", List.of(),
            List.of(), List.of()),
        new ClockFacts(null, null, 0, true, 0, timer, null, 0, pauses, List.of(), lost),
        0);
  }

  private static Interval hold(long from, Long until) {
    return new Interval(from, until);
  }
}
