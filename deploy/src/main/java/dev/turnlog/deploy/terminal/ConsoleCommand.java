package dev.turnlog.deploy.terminal;

import java.util.List;
import java.util.concurrent.Callable;

/** A command of turnlog. Each is listed as a service, so that a game can bring its own. */
public abstract class ConsoleCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // a ServiceLoader calls no constructor with arguments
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
