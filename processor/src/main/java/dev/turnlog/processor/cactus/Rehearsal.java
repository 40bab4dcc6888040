package dev.turnlog.processor.cactus;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.CommandQueued;
import dev.turnlog.schemas.cactus.Outlook;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.VoteIgnored;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Runs the rules' own phases on one player's commands, ahead of the close. */
public final class Rehearsal {
  private Rehearsal() {}

  /**
   * What the player's orders would come to.
   *
   * @param now the state after the last entry that published standings
   * @param last the last close, whose colonies and settings stand in for the next one's
   * @param queued the player's commands for the open turn
   */
  public static Outlook of(
      int rulesVersion, Snapshot now, AuxHost2 last, int player, List<CommandLine> queued) {
    Draft draft = new Draft(CactusState.INITIAL, Version.numbered(rulesVersion));
    OperatorActs.adopt(draft, new AdoptSnapshot("", now.turn(), last.activePlayers(), now));
    queued.forEach(line -> draft.emit(new CommandQueued(line)));
    Turn turn =
        new Turn(
            new AuxHost2(
                now.turn() + 1,
                last.settings(),
                List.of(player),
                last.colonies(),
                List.of(),
                null));
    CommandProcessing.BuildOrders orders = CommandProcessing.run(draft, turn);
    Set<Integer> builders = Building.run(draft, turn, orders.byPlanet());
    SortedMap<Integer, Outlook.Build> ordered = resultsIn(draft);
    SortedMap<Integer, Outlook.Build> further = new TreeMap<>();
    for (Colony colony : last.colonies()) {
      if (colony.owner() == player && !ordered.containsKey(colony.planet()))
        further.put(colony.planet(), oneMore(draft, turn, player, colony.planet()));
    }
    boolean votesYes = draft.state().players().votesYes(player);
    Votes.run(
        draft,
        turn,
        new Census(draft.garden(), List.of()),
        turn.settings().quirks() ? builders : orders.senders());
    return new Outlook(
        ordered,
        further,
        votesYes,
        draft.emitted(VoteIgnored.class).stream()
            .map(VoteIgnored::reason)
            .findFirst()
            .orElse(null));
  }

  private static Outlook.Build oneMore(Draft before, Turn turn, int player, int planet) {
    Draft draft = new Draft(before.state(), before.version());
    CommandLine line = new CommandLine(player, Channel.TOPIC, null, "build " + planet);
    Building.run(draft, turn, new TreeMap<>(Map.of(planet, line)));
    return requireNonNull(resultsIn(draft).get(planet));
  }

  private static SortedMap<Integer, Outlook.Build> resultsIn(Draft draft) {
    SortedMap<Integer, Outlook.Build> results = new TreeMap<>();
    for (Event event : draft.events()) {
      if (event instanceof BuildFailed failed)
        results.put(failed.planet(), new Outlook.Hindered(failed));
      if (event instanceof CactusBuilt built) results.put(built.planet(), new Outlook.Planted(0));
      if (event instanceof ScoreChanged paid && paid.rule() == ScoreRule.BUILD_COST)
        results.put(paid.planet(), new Outlook.Planted(-paid.due()));
    }
    return results;
  }
}
