package dev.turnlog.projections.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.rankings.Rankings;
import dev.turnlog.projections.rankings.RatedGame;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The list of a person's seats, and of the games that they could join. */
@Hidden
@Controller(produces = PageRenderer.HTML)
public record PersonPages(
    GameDescriptions games,
    GameCatalog catalog,
    Optional<SiteMail> mail,
    Rankings rankings,
    PageRenderer pages) {
  private static final int OPEN_GAMES = 24;

  /** A path is empty if there is no such page. */
  record OwnSeats(
      HeldSeats held,
      List<GameDescription> open,
      String mailChoicePath,
      Map<String, RatedGame> ratedByGame,
      String careerPath) {
    Pulse pulse() {
      return pulseOf(held.seats());
    }
  }

  @Get("/me")
  @Secured(SecurityRule.IS_AUTHENTICATED)
  HttpResponse<String> seats(HttpRequest<?> request, @QueryValue(defaultValue = "") String after) {
    Caller caller = pages.callerOf(request);
    return caller instanceof Caller.Invitee person
        ? HttpResponse.ok(pages.render("pages/seats", request, pageOf(person, after)))
        : HttpResponse.seeOther(URI.create(Visitor.homeOf(caller)));
  }

  @Get(uri = "/me/pulse", produces = MediaType.APPLICATION_JSON)
  @Secured(SecurityRule.IS_AUTHENTICATED)
  Pulse pulse(HttpRequest<?> request) {
    return pulseOf(
        pages.callerOf(request) instanceof Caller.Invitee person
            ? HeldSeats.of(person.key(), "", person, games, catalog).seats()
            : List.of());
  }

  private static Pulse pulseOf(List<HeldSeats.Seat> seats) {
    String all =
        seats.stream()
            .map(HeldSeats.Seat::game)
            .map(game -> game.game() + Pulse.version(game) + game.awaited())
            .collect(joining(" "));
    return new Pulse(Sha256.hex(all.getBytes(UTF_8)), "", "");
  }

  private OwnSeats pageOf(Caller.Invitee person, String after) {
    HeldSeats held = HeldSeats.of(person.key(), after, person, games, catalog);
    return new OwnSeats(
        held,
        games.games().going().stream()
            .filter(
                game ->
                    game.facts().open()
                        && !games.arrivals().openSeatsOf(game).of(person.key()).isEmpty())
            .limit(held.isFirstPage() ? OPEN_GAMES : 0)
            .map(game -> games.of(game, person))
            .toList(),
        mail.map(own -> own.choicePath(person.key())).orElse(""),
        held.seats().stream()
            .map(seat -> seat.game().game())
            .distinct()
            .flatMap(game -> rankings.changesBy(game).stream())
            .filter(one -> one.part().key().equals(person.key()))
            .collect(toMap(one -> one.game().game(), one -> one)),
        games
            .site()
            .people()
            .withKey(person.key())
            .filter(own -> rankings.hasRated(own.key()))
            .map(own -> "/people/" + own.id())
            .orElse(""));
  }
}
