package dev.turnlog.deploy.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;

/** The benchmarks by name. */
public enum Bench {
  IDLE,
  RESTART,
  HOST,
  MEMORY,
  AUDIT,
  KAFKA,
  LATENCY,
  AGE,
  PAGE,
  LARGE,
  SCALE;

  /** The arguments are this build's launcher, the last release's, and the names of those to run. */
  public static void main(String[] args) throws Exception {
    List<Bench> chosen =
        Stream.of(args).skip(2).map(name -> valueOf(name.toUpperCase(Locale.ROOT))).toList();
    System.out.printf(
        "Java %s on %s cores%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
    Builds builds = new Builds(Path.of(args[0]), Path.of(args[1]));
    for (Bench bench : chosen.isEmpty() ? EnumSet.complementOf(EnumSet.of(SCALE)) : chosen)
      for (Figure figure : bench.run(builds)) System.out.println(figure.line());
  }

  private List<Figure> run(Builds builds) throws Exception {
    Path scratch = Files.createTempDirectory("turnlog-bench");
    try {
      return switch (this) {
        case IDLE -> IdleBench.run(builds, scratch);
        case RESTART -> IdleBench.restart(builds, scratch);
        case HOST -> HostBench.run(builds, scratch);
        case MEMORY -> MemoryBench.run(builds, scratch);
        case AUDIT ->
            Stream.concat(HostBench.longAudit(builds, scratch).stream(), FoldBench.run().stream())
                .toList();
        case KAFKA -> KafkaBench.run(builds, scratch);
        case LATENCY -> LatencyBench.run(builds, scratch);
        case AGE -> AgeBench.run(builds.current(), scratch);
        case PAGE -> PageBench.run(builds, scratch);
        case LARGE -> LargeSiteBench.run(builds, scratch);
        case SCALE -> MemoryBench.atScale(builds.current(), scratch);
      };
    } finally {
      Utils.delete(scratch.toFile());
    }
  }
}
