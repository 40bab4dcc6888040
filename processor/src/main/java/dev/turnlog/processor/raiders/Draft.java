package dev.turnlog.processor.raiders;

import dev.turnlog.processor.engine.EventDraft;

/** One decision so far. */
final class Draft extends EventDraft<Sector> {

  Draft(Sector start) {
    super(start, Sector::after);
  }

  Sector sector() {
    return state();
  }

  Fleet fleet() {
    return state().fleet();
  }

  int hour() {
    return state().progress().hour();
  }
}
