package dev.turnlog.projections.pages;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.site.Person;
import dev.turnlog.projections.access.Sessions;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.SiteHistory;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.GameStates;
import dev.turnlog.schemas.site.OpenTurn;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Shows the host's page of a game, and the questions that come before what cannot be undone. */
@Hidden
@Controller(value = "/games/{game}", produces = PageRenderer.HTML)
@Secured(Caller.HOST)
public record ManagePages(
    GameViews views,
    GameDescriptions games,
    OwnPages ownPages,
    Sessions sessions,
    PageRenderer pages) {
  private static final int HISTORY_LINES = 50;

  @Get("/manage")
  String show(HttpRequest<?> request, @PathVariable String game) {
    return render(request, game, Form.queryOf(request), "");
  }

  @Get("/ask/{act}")
  String ask(HttpRequest<?> request, @PathVariable String game, @PathVariable String act) {
    GameDescription described = games.of(views.get(game), new Caller.Host());
    Form query = Form.queryOf(request);
    // Back asks for this page again, and must find the question that was answered.
    String basis = query.textOr(Basis.FIELD, basisOf(game, act).value());
    return pages.render(
        "pages/question", request, Question.about(described, act, query).madeFor(basis));
  }

  public String render(HttpRequest<?> request, String id, Form form, String error) {
    GameView view = views.get(id);
    GameDescription game = games.of(view, new Caller.Host());
    OpenTurn turn = view.turnState();
    boolean isPlayable = Rulesets.RELEASED.lackOf(view.summary()).isEmpty();
    Function<Person, Access> access = Access.by(sessions);
    List<ManagePage.Seat> seats =
        game.seats().stream()
            .map(
                seat ->
                    new ManagePage.Seat(
                        seat,
                        Optional.ofNullable(seat.person())
                            .flatMap(games.site().people()::withId)
                            .map(access)
                            .orElse(null),
                        turn.playedByRules().contains(seat.player()),
                        requireNonNull(game.awaited()).contains(seat.player())))
            .toList();
    return pages.render(
        "pages/manage",
        request,
        new ManagePage(
            game,
            isPlayable ? view.creation() : null,
            seats,
            turn.fault(),
            ownPages.of(view).result(view, game).orElse(Results.sentence(game)),
            GameStates.isOver(games.site().game(id).state()),
            isPlayable && game.rulesVersion() < Rulesets.RELEASED.newestVersion(game.ruleset()),
            new SiteHistory(games.site()).last(HISTORY_LINES, id),
            pages.siteOf(request),
            Pulse.of(view, game),
            form,
            error));
  }

  public Basis basisOf(String game, String act) {
    GameView view = views.get(game);
    GameDescription described = games.of(view, new Caller.Host());
    return Basis.of(act, described, Pulse.of(view, described).turn());
  }
}
