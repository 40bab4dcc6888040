package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.projections.query.GameFilter;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.store.GameView;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.Optional;

/** The list of games, and a game's standings. */
@Hidden
@Controller(produces = PageRenderer.HTML)
@Secured(SecurityRule.IS_ANONYMOUS)
record PublicPages(
    GameDescriptions games, GameViews views, List<RulesetPages> ownPages, PageRenderer pages) {
  static final int GAMES_PER_PAGE = 50;
  static final GameFilter LISTED = GameFilter.of("", "", "");

  @Get
  String list(HttpRequest<?> request, @QueryValue(defaultValue = "") String after) {
    return pages.render(
        "pages/games", request, games.page(LISTED, after, GAMES_PER_PAGE, pages.callerOf(request)));
  }

  @Get("/games/{game}")
  String game(HttpRequest<?> request, @PathVariable String game) {
    GameView view = views.get(game);
    Optional<RulesetPages.Overview> overview =
        ownPages.stream()
            .filter(own -> own.covers(view.summary()))
            .findFirst()
            .flatMap(own -> own.overview(view));
    return pages.render(
        "pages/game",
        request,
        GamePage.of(view, games.of(view, pages.callerOf(request)), overview));
  }
}
