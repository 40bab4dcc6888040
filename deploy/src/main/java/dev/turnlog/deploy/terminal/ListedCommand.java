package dev.turnlog.deploy.terminal;

/** A command by its name. Only the one that is run is made, which keeps a start short. */
public record ListedCommand(String name, Audience audience, Class<? extends ConsoleCommand> type) {
  public ConsoleCommand create(Console console) {
    try {
      return type.getConstructor().newInstance().at(console);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("the command " + name + " cannot be made: " + e, e);
    }
  }
}
