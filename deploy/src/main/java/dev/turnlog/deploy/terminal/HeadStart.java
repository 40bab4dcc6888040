package dev.turnlog.deploy.terminal;

import dev.turnlog.schemas.Sha256;

/**
 * Sets up on another core what a run with a journal will soon need. In a cold JVM, each of these
 * takes 10 ms the first time, and nothing after that.
 */
public final class HeadStart extends Thread {
  /** Java generates the code behind the first record that is hashed or compared. */
  private record Sample(int number, String text) {}

  private HeadStart() {
    super("turnlog-head-start");
    setDaemon(true);
  }

  public static void begin() {
    new HeadStart().start();
  }

  @Override
  public void run() {
    var unused = new Sample(0, Sha256.hex(new byte[0])).hashCode();
  }
}
