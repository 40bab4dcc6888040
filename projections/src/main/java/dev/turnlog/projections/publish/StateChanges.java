package dev.turnlog.projections.publish;

import dev.turnlog.schemas.PublicState;
import dev.turnlog.schemas.StateEvent;
import java.util.ArrayList;
import java.util.List;

/** A run of one game's states, without repeats. */
final class StateChanges {
  private final String game;
  private final String ruleset;
  private final List<StateEvent> events = new ArrayList<>();
  private PublicState last;

  StateChanges(String game, String ruleset, PublicState last) {
    this.game = game;
    this.ruleset = ruleset;
    this.last = last;
  }

  void add(PublicState state, long epochMillis) {
    if (state != last) events.add(new StateEvent(game, ruleset, state, epochMillis));
    last = state;
  }

  /** The rules may have ended a game before its host has finished or archived it. */
  void end(long epochMillis) {
    if (last != PublicState.ARCHIVED) add(PublicState.FINISHED, epochMillis);
  }

  List<StateEvent> all() {
    return events;
  }
}
