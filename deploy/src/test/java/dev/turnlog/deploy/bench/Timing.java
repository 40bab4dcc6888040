package dev.turnlog.deploy.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** The stopwatch that the benchmarks share. */
final class Timing {
  private Timing() {}

  static double millisSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e6;
  }

  static double millisToRun(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0)
      throw new IllegalStateException(command.command() + " failed: " + output);
    return millisSince(start);
  }

  /** The attempts take turns, so that a busy moment hits all alike. */
  static double[] mediansInTurn(int warmUp, int rounds, List<Comparison.Attempt> attempts)
      throws Exception {
    double[][] figures = new double[attempts.size()][rounds];
    for (int round = 0; round < warmUp + rounds; round++)
      for (int i = 0; i < attempts.size(); i++)
        figures[i][Math.max(0, round - warmUp)] = attempts.get(i).measure(round);
    return Arrays.stream(figures).mapToDouble(Timing::median).toArray();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
