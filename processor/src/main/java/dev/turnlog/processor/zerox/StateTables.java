package dev.turnlog.processor.zerox;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.zerox.ActionOrdered;
import dev.turnlog.schemas.zerox.AgentStatus;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The world's state, for an auditor. */
final class StateTables {
  record Clock(long seed, int tick, int ticks) {}

  record Agent(int agent, AgentStatus status, int freeAtTick, String order) {}

  record Place(
      int x,
      int y,
      double resource,
      @Nullable Integer agent,
      @Nullable Integer population,
      @Nullable Double size) {}

  private StateTables() {}

  static List<Ruleset.Table> of(ZeroxState state) {
    return List.of(
        new Ruleset.Table("settings", List.of(state.settings())),
        new Ruleset.Table(
            "progress",
            List.of(new Clock(state.seed(), state.tick(), WorldOptions.ticks(state.settings())))),
        new Ruleset.Table(
            "agents", state.agents().mapToObj(agent -> agentOf(state, agent)).toList()),
        new Ruleset.Table(
            "fields",
            IntStream.range(0, state.grid().fields().size())
                .mapToObj(field -> placeOf(state.grid(), field))
                .toList()));
  }

  private static Agent agentOf(ZeroxState state, int agent) {
    ActionOrdered order = state.seat(agent).order();
    return new Agent(
        agent,
        state.status(agent),
        state.seat(agent).freeAtTick(),
        order == null ? "" : order.action().command());
  }

  private static Place placeOf(Grid grid, int field) {
    Optional<Occupant> occupant = Optional.ofNullable(grid.at(field).occupant());
    return new Place(
        field % grid.size(),
        field / grid.size(),
        grid.at(field).resource(),
        occupant.map(Occupant::agent).orElse(null),
        occupant.map(Occupant::number).orElse(null),
        occupant.map(Occupant::size).orElse(null));
  }
}
