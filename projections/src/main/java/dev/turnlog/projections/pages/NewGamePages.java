package dev.turnlog.projections.pages;

import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.NotFoundException;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.HostActs;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Starts a game from a form that is built from its ruleset's options. */
@Hidden
@Controller(produces = PageRenderer.HTML, consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(Caller.HOST)
record NewGamePages(InstalledRules rules, HostActs acts, GameList games, PageRenderer pages) {
  /** The start of the name of an option's field. */
  static final String OPTION = "set-";

  record Rulesets(List<Presenter> all) {}

  record NewGame(Presenter ruleset, List<GameOption> options, Form form, String error) {
    boolean isHosted() {
      return ruleset instanceof HostedPresenter;
    }
  }

  @Get("/host/new")
  String form(HttpRequest<?> request) {
    Form query = Form.queryOf(request);
    return query.has("ruleset")
        ? formPage(request, query, "")
        : pages.render(
            "pages/rulesets",
            request,
            new Rulesets(rules.rulesets().stream().map(Presenters::of).toList()));
  }

  /** In a cluster, only a path that names the game reaches the node that will hold it. */
  @Post("/host/new")
  HttpResponse<String> name(HttpRequest<?> request, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    String id = form.has("id") ? form.text("id") : freeIdFor(form);
    if (!GameId.isValid(id))
      return HttpResponse.badRequest(formPage(request, form, "a game's id must be " + GameId.RULE));
    if (games.status(id).isPresent() || games.isDeleted(id))
      return HttpResponse.<String>status(HttpStatus.CONFLICT)
          .body(formPage(request, form, "the id " + id + " is taken; choose another"));
    return HttpResponse.temporaryRedirect(URI.create("/games/" + id + "/create"));
  }

  @Post("/games/{game}/create")
  CompletableFuture<HttpResponse<String>> create(
      HttpRequest<?> request, @PathVariable String game, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    return FormReplies.later(
        () ->
            acts.create(game, requestIn(form))
                .thenApply(
                    reply -> {
                      if (form.has("paused")) acts.setState(game, GameState.PAUSED);
                      return Done.CREATED.shownOn(ManagePage.pathOf(game));
                    }),
        error -> formPage(request, form, error));
  }

  private HostActs.NewGame requestIn(Form form) {
    String ruleset = rulesetIn(form);
    List<Setting> changed = new ArrayList<>();
    for (GameOption option : rules.optionsOf(ruleset)) {
      String value = form.text(OPTION + option.name());
      if (!value.isEmpty() && !value.equals(option.byDefault()))
        changed.add(new Setting(option.name(), value));
    }
    return new HostActs.NewGame(
        ruleset, changed, form.turnSeconds(), form.text("title"), form.has("anonymous"));
  }

  private String freeIdFor(Form form) {
    return FreeIds.like(
        form.text("title"),
        rulesetIn(form),
        id -> games.status(id).isPresent() || games.isDeleted(id));
  }

  private String rulesetIn(Form form) {
    if (!rules.rulesets().contains(form.text("ruleset")))
      throw new NotFoundException("ruleset " + Text.quote(form.text("ruleset")));
    return form.text("ruleset");
  }

  private String formPage(HttpRequest<?> request, Form form, String error) {
    String ruleset = rulesetIn(form);
    return pages.render(
        "pages/newGame",
        request,
        new NewGame(Presenters.of(ruleset), rules.optionsOf(ruleset), form, error));
  }
}
