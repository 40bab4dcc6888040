package dev.turnlog.projections.pages;

import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.query.DeadLetters;
import dev.turnlog.projections.query.GameAudits;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.webhooks.Webhooks;
import dev.turnlog.schemas.site.Caller;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The host's first page, and the audits that it leads to. */
@Hidden
@Controller(produces = PageRenderer.HTML)
@Secured(Caller.HOST)
record HostPages(
    GameDescriptions games,
    GameCatalog catalog,
    GameViews views,
    GameAudits audits,
    DeadLetters deadLetters,
    Optional<SiteMail> mail,
    Webhooks webhooks,
    PageRenderer pages) {
  record Overview(Attention attention, GameSearch search, @Nullable MailStatus mail) {}

  @Get("/host")
  String overview(HttpRequest<?> request) {
    Form query = Form.queryOf(request);
    return pages.render(
        "pages/host",
        request,
        new Overview(
            Attention.of(games, audits, deadLetters, webhooks),
            GameSearch.of(games, catalog, query, new Caller.Host()),
            mail.map(own -> MailStatus.of(own.outbox(), games.site().people())).orElse(null)));
  }

  @Get("/games/{game}/audit")
  @Secured({Caller.HOST, Caller.AUDITOR})
  String audit(HttpRequest<?> request, @PathVariable String game) {
    return pages.render("pages/audit", request, AuditResult.of(audits.audit(views.get(game))));
  }
}
