package dev.turnlog.schemas;

/** A game needs rules or an entry format that this installation lacks. Nothing is damaged. */
public final class MissingPluginException extends BadInputException {
  private static final long serialVersionUID = 1;

  private MissingPluginException(String message) {
    super(message);
  }

  public static MissingPluginException of(String ruleset) {
    return new MissingPluginException(
        "this game needs the plug-in "
            + Text.quote(ruleset)
            + ", which is not installed; its jar belongs in plugins/, or in the folder that TURNLOG_PLUGINS names");
  }

  /** The ruleset is installed, but {@code unknown} says what it is too old for. */
  public static MissingPluginException ofNewer(String unknown) {
    return new MissingPluginException(unknown + "; it needs a newer turnlog or plug-in");
  }
}
