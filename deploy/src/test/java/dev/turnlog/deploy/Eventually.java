package dev.turnlog.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another thread or process is about to do. It bounds a wait, and times nothing. */
public final class Eventually {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("p", 180));

  private Eventually() {}

  public static void holds(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime() - deadline).as("waiting until " + what).isNegative();
      Thread.sleep(25);
    }
  }
}
