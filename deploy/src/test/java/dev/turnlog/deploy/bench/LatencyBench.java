package dev.turnlog.deploy.bench;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.signed.CommandReceipt;
import dev.turnlog.schemas.signed.SigningKey;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;

/** From an HTTP request to its committed verdict. */
final class LatencyBench {
  private static final int GAMES = 50;
  private static final int PER_SECOND = 50;
  private static final int WARM_UP = 1500;
  private static final int ROUNDS = 16;
  private static final int PER_ROUND = 175;

  private LatencyBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    try (ServeProcess ours = new ServeProcess(builds.current(), scratch.resolve("ours"));
        ServeProcess release = new ServeProcess(builds.release(), scratch.resolve("old"))) {
      IntFunction<CompletableFuture<?>> toOurs = commandsTo(ours);
      IntFunction<CompletableFuture<?>> toRelease = commandsTo(release);
      // In turn, so that a busy minute hits both alike.
      DoubleStream.Builder now = DoubleStream.builder();
      DoubleStream.Builder before = DoubleStream.builder();
      for (int round = 0; round < ROUNDS; round++) {
        Arrays.stream(release.frozenDuring(() -> millisAtSteadyRate(PER_ROUND, toOurs)))
            .forEach(now);
        Arrays.stream(ours.frozenDuring(() -> millisAtSteadyRate(PER_ROUND, toRelease)))
            .forEach(before);
      }
      double[] current = now.build().sorted().toArray();
      double[] released = before.build().sorted().toArray();
      List<Figure> figures = new ArrayList<>();
      for (int percent : List.of(50, 99))
        figures.add(
            new Comparison(percentile(current, percent), percentile(released, percent))
                .toRelease("Command to verdict, p" + percent, "%.0f ms", 1.1));
      figures.add(signing(percentile(current, 50)));
      return figures;
    }
  }

  private static IntFunction<CompletableFuture<?>> commandsTo(ServeProcess site) throws Exception {
    Workload.produce(site.backend(), 0, GAMES, 2);
    site.awaitTurns(0, GAMES, 2);
    IntFunction<CompletableFuture<?>> command =
        i -> site.command(i % GAMES, 1 + i % 11, 3, "build " + (1 + i % 500));
    millisAtSteadyRate(WARM_UP, command);
    return command;
  }

  /** A receipt is signed after the verdict and before the answer, so its time adds to the rest. */
  private static Figure signing(double answerMillis) {
    SigningKey key = SigningKey.generate("bench", List.of());
    IntFunction<CompletableFuture<?>> sign =
        i ->
            CompletableFuture.completedFuture(
                key.sign(
                        CommandReceipt.of(new Command("c" + i, "game-0", 1, 3, "build 1"), i, true))
                    .text());
    for (int i = 0; i < WARM_UP; i++) sign.apply(i).join();
    double millis =
        percentile(Arrays.stream(millisAtSteadyRate(PER_ROUND, sign)).sorted().toArray(), 50);
    double share = millis / (answerMillis - millis);
    return Figure.of(
        "Signing a receipt",
        "10% of the verdict's median or less",
        share <= 0.1,
        "p50 %.1f ms: %.0f%%",
        millis,
        100 * share);
  }

  /** Each is timed from when it was due, so that a stall counts against all that it holds up. */
  private static double[] millisAtSteadyRate(int count, IntFunction<CompletableFuture<?>> request) {
    List<CompletableFuture<Double>> answers = new ArrayList<>();
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      long due = start + i * Duration.ofSeconds(1).toNanos() / PER_SECOND;
      while (due - System.nanoTime() > 0) LockSupport.parkNanos(due - System.nanoTime());
      answers.add(request.apply(i).thenApply(answer -> Timing.millisSince(due)));
    }
    return answers.stream().mapToDouble(CompletableFuture::join).toArray();
  }

  private static double percentile(double[] sorted, int percent) {
    return sorted[sorted.length * percent / 100];
  }
}
