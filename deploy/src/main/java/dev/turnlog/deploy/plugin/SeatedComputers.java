package dev.turnlog.deploy.plugin;

import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.store.SeatEntries;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The computers of a game's seats from one on. Each is shown only what a site would show it. */
final class SeatedComputers implements Bots {
  private final GamePlugin game;
  private final int firstSeat;
  private final Map<Integer, Bots> computers = new HashMap<>();

  SeatedComputers(GamePlugin game, int firstSeat) {
    this.game = game;
    this.firstSeat = firstSeat;
  }

  @Override
  public List<Move> movesAfter(Entry shown) {
    EntryFormat format = EntryFormats.RELEASED.newest(game.ruleset()).orElseThrow();
    HostedPresenter presenter = (HostedPresenter) game.presenter();
    int seats =
        shown.first(StandingsPublished.class).orElseThrow().standings().stream()
            .mapToInt(Standing::player)
            .max()
            .orElse(0);
    List<Move> moves = new ArrayList<>();
    for (int player = firstSeat; player <= seats; player++) {
      List<Move> own =
          computers
              .computeIfAbsent(player, game::computerFor)
              .movesAfter(SeatEntries.opening(format, shown, player));
      if (presenter.awaits(shown, player)) moves.addAll(own);
    }
    return moves;
  }
}
