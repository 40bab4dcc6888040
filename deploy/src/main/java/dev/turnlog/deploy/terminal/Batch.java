package dev.turnlog.deploy.terminal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Does the same work for many games, some at a time, behind a progress bar. */
public record Batch(Console console, String label, int threads) {
  /** For work that mostly waits for a service's commits, each of which serves all who wait. */
  private static final int WAITING_THREADS = 32;

  /** The work for one of them. */
  public interface Work<T, R> {
    R doFor(T item) throws Exception;
  }

  public static Batch computing(Console console, String label) {
    return new Batch(console, label, Runtime.getRuntime().availableProcessors());
  }

  public static Batch waiting(Console console, String label) {
    return new Batch(console, label, WAITING_THREADS);
  }

  /**
   * The results, in the items' order. After a failure no more work begins, and what has begun is
   * finished. The failure of the earliest item is then thrown.
   */
  public <T, R> List<R> run(List<T> items, Work<T, R> work) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    AtomicInteger firstFailure = new AtomicInteger(items.size());
    try (ProgressBar bar = new ProgressBar(console, label, items.size())) {
      List<CompletableFuture<R>> results = new ArrayList<>();
      for (T item : items) {
        int place = results.size();
        CompletableFuture<R> result = new CompletableFuture<>();
        results.add(result);
        pool.execute(
            () -> {
              try {
                if (place > firstFailure.get()) throw new CancellationException();
                R value = work.doFor(item);
                if (items.size() > 1) bar.advance();
                result.complete(value);
              } catch (Exception | Error e) {
                firstFailure.accumulateAndGet(place, Math::min);
                result.completeExceptionally(e);
              }
            });
      }
      results.forEach(result -> result.handle((value, failure) -> true).join());
      return results.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException failure) throw failure;
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    } finally {
      pool.shutdown();
    }
  }
}
