package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.NotFoundException;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.HostActs;
import dev.turnlog.schemas.site.Person;
import dev.turnlog.schemas.site.SeatDescription;
import dev.turnlog.schemas.site.StoredCredentials;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.Map;

/** Gives a game's seats to people and computers. */
@Hidden
@Controller(
    value = "/games/{game}/seats",
    produces = PageRenderer.HTML,
    consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(Caller.HOST)
record SeatingPages(
    HostActs acts,
    GameViews views,
    GameDescriptions games,
    StoredCredentials credentials,
    PeoplePages people,
    ManagePages manage,
    PageRenderer pages) {
  record Seating(
      GameDescription game,
      SeatDescription seat,
      List<Person> people,
      boolean hasToken,
      Form form,
      String error) {}

  @Get("/{player}")
  String show(HttpRequest<?> request, @PathVariable String game, @PathVariable int player) {
    return render(request, game, player, Form.EMPTY, "");
  }

  /** The button says who is to hold the seat: a known person, a new one, a computer or nobody. */
  @Post("/{player}")
  HttpResponse<String> seat(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    return FormReplies.now(
        () -> {
          SeatDescription now = seatOf(describe(game), player);
          if (isHeldAsAsked(now, form)) return Done.SEATED.shownOn(ManagePage.pathOf(game));
          Basis.of(now).requireIn(form);
          switch (form.text("holder")) {
            case "person" -> acts.seat(game, player, form.text("person"), false);
            case "new" -> acts.seat(game, player, people.addFrom(form), false);
            case "computer" -> acts.seat(game, player, null, true);
            case "nobody" -> acts.seat(game, player, null, false);
            default -> throw new BadInputException("say who is to hold the seat");
          }
          return Done.SEATED.shownOn(ManagePage.pathOf(game));
        },
        error -> render(request, game, player, form, error));
  }

  /** Gives every empty seat to a computer. */
  @Post
  HttpResponse<String> fill(
      HttpRequest<?> request, @PathVariable String game, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    return FormReplies.now(
        () -> {
          manage.basisOf(game, "seats").requireIn(form);
          for (SeatDescription seat : describe(game).seats()) {
            if (!seat.taken()) acts.seat(game, seat.player(), null, true);
          }
          return Done.SEATED.shownOn(ManagePage.pathOf(game));
        },
        error -> manage.render(request, game, form, error));
  }

  /** After the first of two clicks. */
  private static boolean isHeldAsAsked(SeatDescription seat, Form form) {
    return switch (form.text("holder")) {
      case "person" -> form.text("person").equals(seat.person());
      case "new" -> seat.person() != null && seat.name().equals(form.text("name"));
      case "computer" -> seat.computer();
      default -> false;
    };
  }

  private String render(HttpRequest<?> request, String id, int player, Form form, String error) {
    GameDescription game = describe(id);
    return pages.render(
        "pages/seating",
        request,
        new Seating(
            game,
            seatOf(game, player),
            people.byName(),
            credentials.tokenHashOf(new Caller.Seat(id, player)).isPresent(),
            form,
            error));
  }

  private GameDescription describe(String game) {
    return games.of(views.get(game), new Caller.Host());
  }

  private static SeatDescription seatOf(GameDescription game, int player) {
    if (player < 1 || player > game.seats().size()) throw new NotFoundException("player " + player);
    return game.seats().get(player - 1);
  }
}
