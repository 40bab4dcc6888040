package dev.turnlog.processor.cactus;

import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.HostView;
import dev.turnlog.schemas.cactus.InventoryItem;
import dev.turnlog.schemas.cactus.Planting;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreRow;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Phase 6: what everybody, each active player, and the host may see. */
final class StatusReports {
  private StatusReports() {}

  static void run(Draft draft, Turn turn, Census census, boolean ended) {
    List<ScoreRow> rows =
        ranked(draft, census, turn.activePlayers()).stream()
            .map(player -> row(draft, census, player))
            .toList();
    draft.emit(new ScoreTable(rows, turn.settings().finishScore()));
    List<Planting> plantings = draft.garden().plantings();
    for (int player : turn.activePlayers()) {
      CactusState state = draft.state();
      draft.emit(
          new PlayerStatus(
              row(draft, census, player),
              state.chart().languages().get(player - 1),
              state.players().votesYes(player),
              inventory(state.garden(), plantings, player)));
    }
    publish(draft, census, turn.number(), turn.activePlayers(), ended);
  }

  /** The public standings and the host's view, which end every entry that can move a score. */
  static void publish(
      Draft draft, Census census, int turn, List<Integer> activePlayers, boolean ended) {
    List<Standing> standings = new ArrayList<>();
    for (int player : ranked(draft, census, activePlayers)) {
      standings.add(
          new Standing(player, draft.score(player), draft.gain(player), standings.size() + 1));
    }
    draft.emit(new StandingsPublished(turn, standings, ended));
    List<Account> accounts =
        IntStream.rangeClosed(1, Cactus.PLAYERS)
            .mapToObj(
                p ->
                    new Account(
                        draft.score(p),
                        census.owned(p),
                        census.built(p),
                        draft.state().players().votesYes(p)))
            .toList();
    draft.emit(
        new HostView(
            new Snapshot(turn, accounts, draft.garden().plantings(), draft.garden().owners())));
  }

  /** No rank is shared: the higher score, then more votes, then the lower slot. */
  private static List<Integer> ranked(Draft draft, Census census, List<Integer> players) {
    return players.stream()
        .sorted(
            Comparator.<Integer>comparingInt(draft::score)
                .thenComparingInt(census::votes)
                .reversed()
                .thenComparingInt(slot -> slot))
        .toList();
  }

  private static ScoreRow row(Draft draft, Census census, int player) {
    return new ScoreRow(player, draft.score(player), census.owned(player), census.built(player));
  }

  private static List<InventoryItem> inventory(
      Garden garden, List<Planting> plantings, int player) {
    List<InventoryItem> items = new ArrayList<>();
    for (Planting planting : plantings) {
      Cactus.holdingOf(planting, garden.owner(planting.planet()), player)
          .ifPresent(holding -> items.add(new InventoryItem(planting.planet(), holding)));
    }
    return items;
  }
}
