package dev.turnlog.processor;

import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.journal.EntryFormats;
import java.util.ArrayList;
import java.util.List;

/** The games that this installation referees. */
public final class Rulesets {
  /** Every released version of every installed game. One is never removed: journals pin them. */
  public static final Rulebook RELEASED = new Rulebook(versions(), EntryFormats.RELEASED);

  private Rulesets() {}

  private static List<Ruleset<?>> versions() {
    List<Ruleset<?>> all = new ArrayList<>();
    for (Ruleset<?> game : GameParts.all(Ruleset.class)) all.addAll(game.versions());
    return List.copyOf(all);
  }
}
