package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.rankings.Rankings;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.site.GameDescription;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;

/** The front page, and a game's standings. */
@Hidden
@Controller(produces = PageRenderer.HTML)
@Secured(SecurityRule.IS_ANONYMOUS)
public record PublicPages(
    GameDescriptions games,
    GameCatalog catalog,
    GameViews views,
    OwnPages ownPages,
    Proofs.Offers proofs,
    Rankings rankings,
    PageRenderer pages) {
  @Get
  String list(HttpRequest<?> request) {
    return pages.render(
        "pages/games",
        request,
        FrontPage.of(games, catalog, Form.queryOf(request), pages.callerOf(request)));
  }

  @Get("/games/{game}")
  String game(HttpRequest<?> request, @PathVariable String game) {
    return render(request, game, "");
  }

  public String render(HttpRequest<?> request, String game, String error) {
    GameView view = views.get(game);
    GameDescription described = games.of(view, pages.callerOf(request));
    return pages.render(
        "pages/game",
        request,
        GamePage.of(
            view,
            described,
            ownPages.of(view),
            proofs.of(described, pages.callerOf(request)),
            rankings,
            GamePage.Vacancies.of(
                games.arrivals().openSeatsOf(games.games().status(view)),
                pages.callerOf(request),
                error),
            Form.queryOf(request)));
  }

  @Get(uri = "/games/{game}/pulse", produces = MediaType.APPLICATION_JSON)
  Pulse pulse(
      HttpRequest<?> request,
      @PathVariable String game,
      @QueryValue(defaultValue = "0") int player) {
    GameView view = views.get(game);
    GameDescription described = games.of(view, pages.callerOf(request));
    return player > 0 && pages.visitorOf(request).mayPlay(game, player)
        ? Pulse.of(view, described, player)
        : Pulse.of(view, described);
  }
}
