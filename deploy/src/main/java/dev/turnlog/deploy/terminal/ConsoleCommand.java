package dev.turnlog.deploy.terminal;

import java.util.List;
import java.util.concurrent.Callable;

/** A command of turnlog. A game can bring its own, as a {@link ListedCommand}. */
public abstract class ConsoleCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // each is made by a constructor without arguments
  protected Console console;

  public final ConsoleCommand at(Console console) {
    this.console = console;
    return this;
  }

  /**
   * For a command whose start must be quick: takes the arguments if they are a {@link PlainLine}
   * for it, exactly as picocli would. Otherwise it changes nothing, and returns false.
   */
  public boolean takes(List<String> arguments) {
    return false;
  }
}
