package dev.turnlog.processor;

import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.journal.EntryFormats;
import java.util.List;

/** The games that this installation referees. */
public final class Rulesets {
  /** Every released version of every installed game. One is never removed: journals pin them. */
  public static final Rulebook RELEASED =
      new Rulebook(GameParts.all(Ruleset.class, Rulesets::versionsOf), EntryFormats.RELEASED);

  private Rulesets() {}

  private static List<Ruleset<?>> versionsOf(Ruleset<?> game) {
    return game.versions();
  }
}
