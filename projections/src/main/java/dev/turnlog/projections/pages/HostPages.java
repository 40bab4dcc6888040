package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.DeadLetters;
import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.DeadLetter;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.InputSender;
import dev.turnlog.schemas.service.Tokens;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The host's page, and its forms. */
@Hidden
@Controller(produces = PageRenderer.HTML, consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(Caller.HOST)
record HostPages(
    InputSender inputs,
    Tokens tokens,
    GameDescriptions games,
    DeadLetters deadLetters,
    PageRenderer pages) {

  record Overview(
      List<GameSummary> suspended, List<DeadLetter> deadLetters, GameDescriptions.Page games) {}

  record Issued(Caller.Seat seat, String token) {}

  @Get("/host")
  String overview(HttpRequest<?> request, @QueryValue(defaultValue = "") String after) {
    List<GameSummary> suspended =
        games.games().all().stream().filter(GameSummary::suspended).toList();
    return pages.render(
        "pages/host",
        request,
        new Overview(
            suspended,
            deadLetters.newestFirst(),
            games.page(PublicPages.LISTED, after, PublicPages.GAMES_PER_PAGE, new Caller.Host())));
  }

  @Post("/host/token")
  String issueToken(HttpRequest<?> request, @Body Map<String, String> form) {
    pages.checkForm(request, form);
    Caller.Seat seat =
        new Caller.Seat(form.getOrDefault("game", "").strip(), PageRenderer.number(form, "player"));
    return pages.render("pages/token", request, new Issued(seat, tokens.issue(seat)));
  }

  @Post("/games/{game}/close")
  CompletableFuture<HttpResponse<String>> close(
      HttpRequest<?> request, @PathVariable String game, @Body Map<String, String> form) {
    pages.checkForm(request, form);
    return sendAndShow(game, new CloseTurn(PageRenderer.number(form, "turn"), CloseCause.HOST));
  }

  @Post("/games/{game}/resume")
  CompletableFuture<HttpResponse<String>> resume(
      HttpRequest<?> request, @PathVariable String game, @Body Map<String, String> form) {
    pages.checkForm(request, form);
    return sendAndShow(
        game, new ResumeGame("resume-after-" + PageRenderer.number(form, "sequence"), null));
  }

  private CompletableFuture<HttpResponse<String>> sendAndShow(String game, Input input) {
    return inputs
        .submitAndSee(game, input)
        .thenApply(reply -> HttpResponse.seeOther(URI.create("/games/" + game)));
  }
}
