package dev.turnlog.projections.pages;

import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.site.GameDescription;
import java.util.List;
import java.util.Optional;

/** A game's public face: standings, their history, and how near the end is. */
record GamePage(
    GameDescription game, List<Row> rows, ScoreChart chart, List<RulesetPages.Goal> goals) {

  record Row(Standing standing, String name) {}

  static GamePage of(GameView view, GameDescription game, Optional<RulesetPages.Overview> own) {
    RulesetPages.Overview overview =
        own.orElse(new RulesetPages.Overview(player -> "Player " + player, List.of()));
    StandingsPublished scores = view.summary().scores();
    List<Row> rows =
        scores == null
            ? List.of()
            : scores.standings().stream()
                .map(
                    standing ->
                        new Row(
                            standing,
                            Formats.name(
                                game,
                                standing.player(),
                                overview.playerNames().apply(standing.player()))))
                .toList();
    return new GamePage(game, rows, ScoreChart.of(view.standingsByTurn()), overview.goals());
  }

  /** Whether turnlog closes this game's turns itself, and has one to close. */
  boolean isClosable() {
    return game.hosted() && !game.over() && !game.suspended();
  }
}
