package dev.turnlog.deploy.demo;

/**
 * Games that the demo plays besides the hosted ones. It is found by {@link
 * java.util.ServiceLoader}.
 */
public interface DemoGames {
  /** Plays them, seats the demo's people, and prints the standings. */
  void play(Demo demo);
}
