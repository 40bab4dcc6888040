package dev.turnlog.deploy.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** -Dsimulation.seeds=N runs the first N seeds, and -Dsimulation.seed=N that one alone. */
class SimulationTest {
  @Test
  void theSiteKeepsItsPromises() {
    Long only = Long.getLong("simulation.seed");
    if (only != null) {
      System.out.println(Simulation.run(only).counts);
      return;
    }
    Map<String, Integer> counts = new TreeMap<>();
    for (long seed = 0; seed < Long.getLong("simulation.seeds", 200); seed++)
      Simulation.run(seed).counts.forEach((what, count) -> counts.merge(what, count, Integer::sum));

    System.out.println(counts);
    assertThat(counts)
        .as("what the runs have come across")
        .containsKeys(
            "crash",
            "race",
            "rebalance",
            "repeat",
            "refused BEHIND",
            "refused NOT_DUE",
            "refused NOT_HOLDER",
            "open seat taken",
            "closed by DEADLINE",
            "closed by ORDERS_COMPLETE",
            "acknowledged order",
            "admitted by mail",
            "admitted by token",
            "admitted by session",
            "turned away",
            "letter REMINDER",
            "letter RESULT",
            "letter NOTICE",
            "clock started by its seats",
            "time given back for SITE",
            "time given back for MAILBOX",
            "deadline after an outage",
            "stand-in's order",
            "closed without a resigned seat",
            "turn event",
            "publisher waits",
            "published on turnlog.results",
            "running after the faults");
  }

  /** In these, a person's contact changes and changes back between two plans of their mail. */
  @ParameterizedTest
  @ValueSource(longs = {5224, 7571})
  void aReportThatWasDroppedForAMomentIsMailed(long seed) {
    assertThatNoException().isThrownBy(() -> Simulation.run(seed));
  }

  @Test
  void aSeedRepeatsItsRunExactly() {
    List<Long> runs =
        LongStream.of(1, 1, 2, 2).mapToObj(seed -> Simulation.run(seed).log.fingerprint()).toList();

    assertThat(runs.get(0)).isEqualTo(runs.get(1)).isNotEqualTo(runs.get(2));
    assertThat(runs.get(2)).isEqualTo(runs.get(3));
  }
}
