package dev.turnlog.processor.zerox;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.zerox.AgentStatus;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.Placing;
import dev.turnlog.schemas.zerox.WorldSettings;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens a turn with each agent's view and the public standings. Until the end those are level,
 * since sizes and even deaths are for agents to find out by looking.
 */
final class Reports {
  private Reports() {}

  static void run(Draft draft, int turn) {
    ZeroxState state = draft.state();
    List<Placing> placings = placings(state);
    for (int agent = 1; agent <= state.seats().size(); agent++)
      draft.emit(view(state, agent, placings.isEmpty() ? null : placings.get(agent - 1)));
    draft.emit(new StandingsPublished(turn, standings(state, placings), state.over()));
  }

  static Correctable.Earned earned(ZeroxState state) {
    return new Correctable.Earned(
        standings(state, placings(state)),
        state.over(),
        Correctable.Ranks.BY_POINTS_THEN_AS_EARNED);
  }

  private static List<Placing> placings(ZeroxState state) {
    return state.over() ? Placings.of(state) : List.of();
  }

  private static List<Standing> standings(ZeroxState state, List<Placing> placings) {
    return state
        .agents()
        .mapToObj(
            agent -> {
              if (placings.isEmpty()) return new Standing(agent, 0, 0, 1);
              Placing placing = placings.get(agent - 1);
              return new Standing(agent, placing.points(), placing.points(), placing.place());
            })
        .sorted(Comparator.comparingInt(Standing::rank))
        .toList();
  }

  private static AgentView view(ZeroxState state, int agent, @Nullable Placing placing) {
    WorldSettings settings = state.settings();
    AgentSeat seat = state.seat(agent);
    AgentStatus status = state.status(agent);
    boolean blocked = status == AgentStatus.BLOCKED;
    return new AgentView(
        agent,
        settings.season(),
        settings.splitting(),
        settings.worldSize(),
        WorldOptions.ticks(settings),
        state.tick(),
        status,
        blocked ? seat.freeAtTick() - state.tick() : 0,
        state.grid().populationsOf(agent),
        blocked ? List.of() : seat.unseen(),
        placing);
  }
}
