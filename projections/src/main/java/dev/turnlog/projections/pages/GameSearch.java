package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameFilter;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.NaturalOrder;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One page of the games that a visitor has searched for, in natural order.
 *
 * @param found how many there are on all pages
 * @param rulesets those of all the site's games, to filter by
 * @param next the query of the following page, if there is one
 */
record GameSearch(
    Form query,
    List<GameDescription> games,
    int found,
    List<String> rulesets,
    @Nullable String next) {
  private static final int GAMES_PER_PAGE = 50;

  static GameSearch of(
      GameDescriptions site, GameCatalog catalog, Form query, @Nullable Caller viewer) {
    GameCatalog.Found found =
        catalog.search(
            GameFilter.of(query.text("state"), query.text("ruleset"), ""),
            Text.printable(NaturalOrder.folded(query.text("q"))),
            viewer,
            query.text("after"),
            GAMES_PER_PAGE + 1);
    List<String> ids = found.games();
    return new GameSearch(
        query,
        ids.stream()
            .limit(GAMES_PER_PAGE)
            .flatMap(game -> site.games().status(game).stream())
            .map(game -> site.of(game, viewer))
            .toList(),
        found.count(),
        catalog.rulesets(),
        ids.size() > GAMES_PER_PAGE ? queryAfter(query, ids.get(GAMES_PER_PAGE - 1)) : null);
  }

  boolean isSiteEmpty() {
    return rulesets.isEmpty();
  }

  private static String queryAfter(Form query, String last) {
    return Addresses.query(
        Map.of(
            "q", query.text("q"),
            "state", query.text("state"),
            "ruleset", query.text("ruleset"),
            "after", last));
  }
}
