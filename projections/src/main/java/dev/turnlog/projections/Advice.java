package dev.turnlog.projections;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Mistiming;
import dev.turnlog.schemas.RefusalCode;
import java.util.Optional;

/** How to mend an input that was journaled but had no effect. */
public final class Advice {
  private Advice() {}

  /** Empty if the entry's command counts. */
  public static Optional<String> on(Presenter game, Entry command) {
    return command
        .first(Event.Rejection.class)
        .map(rejection -> rejection.reason().name())
        .or(() -> command.first(GameSuspended.class).map(failed -> RefusalCode.SUSPENDED.name()))
        .map(code -> on(Optional.of(game), code));
  }

  /** {@code rejection} is the code that a reply gives. */
  public static String on(Optional<Presenter> game, String rejection) {
    if (rejection.equals(Mistiming.LATE.name()))
      return "That turn is over. Send it again for the open turn.";
    if (rejection.equals(Mistiming.EARLY.name())) return "That turn has not opened yet.";
    if (rejection.equals(RefusalCode.SUSPENDED.name()))
      return "The rules failed on this, and the game was suspended. Send it again once it is resumed.";
    return game.flatMap(presenter -> presenter.adviceOn(rejection))
        .orElse("The player's view says how to mend it.");
  }
}
