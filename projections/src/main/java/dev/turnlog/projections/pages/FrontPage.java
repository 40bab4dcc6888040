package dev.turnlog.projections.pages;

import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is played here, how to join, and the list of games.
 *
 * @param welcomes false for a search, which shows only what it has found
 * @param played the rulesets that the site has games of, or all if it has none
 * @param open some games in which a seat can be taken
 */
record FrontPage(
    GameSearch search, boolean welcomes, List<Presenter> played, List<GameDescription> open) {
  private static final int OPEN_GAMES = 6;

  static FrontPage of(
      GameDescriptions games, GameCatalog catalog, Form query, @Nullable Caller viewer) {
    GameSearch search = GameSearch.of(games, catalog, query, viewer);
    if (Stream.of("q", "ruleset", "state", "after").anyMatch(query::has))
      return new FrontPage(search, false, List.of(), List.of());
    return new FrontPage(
        search,
        true,
        (search.isSiteEmpty() ? RankingPages.rulesets() : search.rulesets())
            .stream().flatMap(ruleset -> Presenters.find(ruleset).stream()).toList(),
        games.games().going().stream()
            .filter(
                game -> game.facts().open() && !games.arrivals().openSeatsOf(game).all().isEmpty())
            .limit(OPEN_GAMES)
            .map(game -> games.of(game, viewer))
            .toList());
  }
}
