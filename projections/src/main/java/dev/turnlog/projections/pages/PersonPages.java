package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.Tokens;
import dev.turnlog.schemas.site.GameDescription;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A person's way in, and the list of their seats. */
@Hidden
@Controller(produces = PageRenderer.HTML, consumes = MediaType.APPLICATION_FORM_URLENCODED)
record PersonPages(
    Invitations invitations, GameDescriptions games, Tokens tokens, PageRenderer pages) {
  record Invitation(String secret, String name) {}

  record OwnSeat(GameDescription game, int player) {
    boolean isAwaited() {
      return game.awaited() != null && game.awaited().contains(player);
    }
  }

  /** It only asks, since mail scanners and chat previews open every link that they see. */
  @Get("/invitation/{secret}")
  @Secured(SecurityRule.IS_ANONYMOUS)
  String invitation(HttpRequest<?> request, @PathVariable String secret) {
    return pages.render(
        "pages/invitation",
        request,
        new Invitation(secret, invitations.nameFor(secret).orElseThrow(PersonPages::gone)));
  }

  @Post("/invitation/{secret}")
  @Secured(SecurityRule.IS_ANONYMOUS)
  HttpResponse<String> accept(HttpRequest<?> request, @PathVariable String secret) {
    PageRenderer.checkOrigin(request);
    SignIn.Session session = invitations.accept(request, secret).orElseThrow(PersonPages::gone);
    return HttpResponse.<String>seeOther(URI.create(Visitor.homeOf(session.caller())))
        .cookie(session.cookie());
  }

  @Get("/me")
  @Secured(SecurityRule.IS_AUTHENTICATED)
  HttpResponse<String> seats(HttpRequest<?> request) {
    Caller caller = pages.callerOf(request);
    if (!(caller instanceof Caller.Invitee person))
      return HttpResponse.seeOther(URI.create(Visitor.homeOf(caller)));
    List<OwnSeat> seats =
        person.seats().stream()
            .flatMap(
                seat ->
                    games.games().status(seat.game()).stream()
                        .map(game -> new OwnSeat(games.of(game.journal(), person), seat.player())))
            .sorted(
                Comparator.comparing((OwnSeat seat) -> seat.game().over())
                    .thenComparing(seat -> !seat.isAwaited()))
            .toList();
    return HttpResponse.ok(pages.render("pages/seats", request, seats));
  }

  /** For playing at a terminal, or by a program. */
  @Post("/games/{game}/players/{player}/token")
  @Secured(Caller.SEAT)
  String issueToken(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @Body Map<String, String> form) {
    pages.checkForm(request, form);
    Caller.Seat seat = new Caller.Seat(game, player);
    requireHolder(request, seat);
    String token = tokens.issue(seat);
    requireHolder(request, seat); // a substitute may have taken over meanwhile
    return pages.render("pages/token", request, new HostPages.Issued(seat, token));
  }

  private void requireHolder(HttpRequest<?> request, Caller.Seat seat) {
    if (!(pages.callerOf(request) instanceof Caller.Invitee person
        && person.seats().contains(seat)))
      throw new HttpStatusException(
          HttpStatus.FORBIDDEN, "only the person who holds this seat can do that");
  }

  private static HttpStatusException gone() {
    return new HttpStatusException(
        HttpStatus.GONE,
        "this invitation has been used, replaced or has expired; ask your host for a new one");
  }
}
