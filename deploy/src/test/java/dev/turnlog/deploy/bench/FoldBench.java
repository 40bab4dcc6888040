package dev.turnlog.deploy.bench;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.replay.Replay;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.JournalReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** An audit of a short and of a long game, under JMH, which needs this class public. */
@State(Scope.Benchmark)
public class FoldBench {
  @Param({"100", "1000"})
  public int turns;

  private byte[] journal = new byte[0];

  @Setup(Level.Trial)
  public void writeJournal() throws IOException {
    journal = Workload.journal(turns);
  }

  @Benchmark
  public GameMemory audit() throws IOException {
    return new Replay(
            new Engine(Rulesets.RELEASED),
            () -> new JournalReader(new ByteArrayInputStream(journal), EntryFormats.RELEASED))
        .run(Set.of(), taken -> {});
  }

  static List<Figure> run() throws IOException, RunnerException {
    Map<String, Double> turnsPerSecond = new HashMap<>();
    for (RunResult result :
        new Runner(
                new OptionsBuilder()
                    .include(FoldBench.class.getName())
                    .verbosity(VerboseMode.SILENT)
                    .shouldFailOnError(true)
                    .forks(1)
                    .jvmArgs("-XX:+UseSerialGC", "-Xms512m")
                    .warmupIterations(6)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(5)
                    .measurementTime(TimeValue.seconds(1))
                    .build())
            .run()) {
      String length = result.getParams().getParam("turns");
      turnsPerSecond.put(
          result.getPrimaryResult().getLabel() + length,
          result.getPrimaryResult().getScore() * Integer.parseInt(length));
    }
    double audit = requireNonNull(turnsPerSecond.get("audit100"));
    double growth = audit / requireNonNull(turnsPerSecond.get("audit1000")) - 1;
    double kilobytes = Workload.journal(100).length / 100.0 / 1000;
    return List.of(
        Figure.plain("Audit, one core", "%.0f turns/s", audit),
        Figure.of(
            "Audit, 10 times the turns",
            "within 25%",
            Math.abs(growth) < 0.25,
            "%+.0f%% per turn",
            100 * growth),
        Figure.plain("Journal size", "%.1f KB a turn", kilobytes));
  }
}
