package dev.turnlog.projections.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.projections.store.SeatView;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.InputSender;
import dev.turnlog.schemas.service.NotFoundException;
import dev.turnlog.schemas.site.GameDescription;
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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A player's own page, and its forms. */
@Hidden
@Controller(
    value = "/games/{game}/players/{player}",
    produces = PageRenderer.HTML,
    consumes = MediaType.APPLICATION_FORM_URLENCODED)
record PlayerPages(
    InputSender inputs,
    GameViews games,
    GameDescriptions descriptions,
    List<RulesetPages> ownPages,
    PageRenderer pages) {
  /** The page shows the newest commands and ledger lines, so that no seat can make it huge. */
  record Hosted(int player, SeatView view, Statement ledger) {
    private static final int COMMANDS_SHOWN = 20;
    private static final int LINES_SHOWN = 500;

    List<SeatView.Sent> sent() {
      return last(view.sent(), COMMANDS_SHOWN);
    }

    List<Statement.Line> lines() {
      return last(ledger.lines(), LINES_SHOWN);
    }

    private static <T> List<T> last(List<T> all, int count) {
      return all.subList(Math.max(0, all.size() - count), all.size());
    }
  }

  @Get
  @Secured({Caller.HOST, Caller.AUDITOR, Caller.SEAT})
  String show(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @QueryValue Optional<String> turn) {
    GameView view = games.get(game);
    GameDescription described = descriptions.of(view, pages.callerOf(request));
    RulesetPages.Page page =
        ownPages.stream()
            .filter(own -> own.covers(view.summary()))
            .findFirst()
            .map(own -> own.seatPage(view, player, turn))
            .orElseGet(() -> hosted(view, player, described.nameOf(player)));
    return pages.render(page, request, described);
  }

  /** The form's own id makes a double click one command. */
  @Post
  @Secured({Caller.HOST, Caller.SEAT})
  CompletableFuture<HttpResponse<String>> send(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @Body Map<String, String> form) {
    pages.checkForm(request, form);
    String text = form.getOrDefault("text", "");
    String id = Sha256.hex((form.get("id") + " " + text).getBytes(UTF_8)).substring(0, 12);
    return inputs
        .submitAndSee(
            game, new Command("web-" + id, game, player, PageRenderer.number(form, "turn"), text))
        .thenApply(
            reply ->
                HttpResponse.seeOther(
                    URI.create(Visitor.homeOf(new Caller.Seat(game, player)) + "#orders")));
  }

  private static RulesetPages.Page hosted(GameView view, int player, String name) {
    SeatView seat =
        SeatView.of(view, player, Optional.empty(), name)
            .orElseThrow(() -> new NotFoundException("player " + player));
    return new RulesetPages.Page(
        "pages/hostedPlayer", new Hosted(player, seat, view.statement(player, null)));
  }
}
