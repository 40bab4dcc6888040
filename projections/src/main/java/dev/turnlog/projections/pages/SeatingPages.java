package dev.turnlog.projections.pages;

import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.access.Grants;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.SeatDescription;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;

/** The page on which the host chooses a seat's holder. */
@Hidden
@Controller(value = "/games/{game}/seats", produces = PageRenderer.HTML)
@Secured(Caller.HOST)
public record SeatingPages(
    GameViews views,
    GameDescriptions games,
    Grants grants,
    PeoplePages people,
    PageRenderer pages) {
  record Seating(
      GameDescription game,
      SeatDescription seat,
      PeoplePages.Found found,
      boolean hasToken,
      Form form,
      String error) {}

  @Get("/{player}")
  String show(HttpRequest<?> request, @PathVariable String game, @PathVariable int player) {
    return render(request, game, player, Form.queryOf(request), "");
  }

  public String render(HttpRequest<?> request, String id, int player, Form form, String error) {
    GameDescription game = describe(id);
    return pages.render(
        "pages/seating",
        request,
        new Seating(
            game,
            seatOf(game, player),
            people.find(form),
            grants.hashOf(new Caller.Seat(id, player)).isPresent(),
            form,
            error));
  }

  public GameDescription describe(String game) {
    return games.of(views.get(game), new Caller.Host());
  }

  public static SeatDescription seatOf(GameDescription game, int player) {
    if (player < 1 || player > game.seats().size())
      throw RefusedException.notFound("player " + player);
    return game.seats().get(player - 1);
  }
}
