package dev.turnlog.deploy.demo;

/** A game that is not hosted, and so must bring its own sample games to the demo. */
public interface DemoGames {
  /** Plays them, seats the demo's people, and prints the standings. */
  void playIn(Demo demo);
}
