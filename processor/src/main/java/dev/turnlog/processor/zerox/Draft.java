package dev.turnlog.processor.zerox;

import dev.turnlog.processor.engine.EventDraft;
import dev.turnlog.schemas.zerox.AgentEvent;
import dev.turnlog.schemas.zerox.LossCause;
import dev.turnlog.schemas.zerox.LostEvent;
import dev.turnlog.schemas.zerox.Notice;
import dev.turnlog.schemas.zerox.NoticeFiled;
import dev.turnlog.schemas.zerox.PopulationDied;

/** One decision so far, with the steps that several rules share. */
final class Draft extends EventDraft<ZeroxState> {

  Draft(ZeroxState start) {
    super(start, ZeroxState::after);
  }

  Grid grid() {
    return state().grid();
  }

  void tell(int agent, AgentEvent event) {
    emit(new NoticeFiled(agent, new Notice(state().tick(), event)));
  }

  void buryIfDead(int field, LossCause cause) {
    Occupant population = grid().occupant(field);
    if (population.alive()) return;
    emit(new PopulationDied(field));
    tell(population.agent(), new LostEvent(population.number(), cause));
  }
}
