package dev.turnlog.schemas;

/** Data from outside cannot be used. The message is written for whoever supplied it. */
public sealed class BadInputException extends RuntimeException permits MissingPluginException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** The same complaint, prefixed with the file or place that it is about. */
  public BadInputException at(Object place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }
}
