package dev.turnlog.projections.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.ConflictException;
import dev.turnlog.schemas.service.Tokens;
import dev.turnlog.schemas.site.StoredCredentials;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes and revokes tokens, and shows a new token or invitation. */
@Hidden
@Controller(produces = PageRenderer.HTML, consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(Caller.HOST)
record TokenPages(
    Tokens tokens,
    GameViews views,
    GameDescriptions games,
    StoredCredentials credentials,
    Invitations invitations,
    PageRenderer pages) {
  record Auditors(List<String> names, String error) {}

  @Get("/host/auditors")
  String auditors(HttpRequest<?> request) {
    return auditorsPage(request, "");
  }

  @Post("/host/auditors")
  HttpResponse<String> changeAuditor(HttpRequest<?> request, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    Caller.Auditor auditor = new Caller.Auditor(form.text("name"));
    return FormReplies.now(
        () -> {
          if (!GameId.isValid(auditor.name()))
            throw new BadInputException("an auditor's name must be " + GameId.RULE);
          if (!form.has("revoke") && auditorNames().contains(auditor.name()))
            throw new ConflictException(auditor.name() + " has a token; revoke that first");
          return change(request, form, auditor, "auditor " + auditor.name(), "/host/auditors");
        },
        error -> auditorsPage(request, error));
  }

  @Post("/host/token")
  HttpResponse<String> changeSeat(HttpRequest<?> request, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    Caller.Seat seat = new Caller.Seat(form.text("game"), form.number("player"));
    if (form.has(Basis.FIELD))
      games.of(views.get(seat.game()), new Caller.Host()).seats().stream()
          .filter(held -> held.player() == seat.player())
          .forEach(held -> Basis.of(held).requireIn(form));
    String back = "/games/" + seat.game() + "/seats/" + seat.player();
    return FormReplies.goTo(change(request, form, seat, words(seat), back));
  }

  /** For playing at a terminal, or by a program. */
  @Post("/games/{game}/players/{player}/token")
  @Secured(Caller.SEAT)
  HttpResponse<String> issueOwn(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @Body Map<String, String> body) {
    pages.checked(request, body);
    Caller.Seat seat = new Caller.Seat(game, player);
    requireHolder(request, seat);
    String page = change(request, Form.EMPTY, seat, words(seat), "/me");
    requireHolder(request, seat); // a substitute may have taken over meanwhile
    return FormReplies.goTo(page);
  }

  @Get("/secret/{encrypted}")
  @Secured(SecurityRule.IS_AUTHENTICATED)
  String show(HttpRequest<?> request, @PathVariable String encrypted) {
    NewSecret made =
        NewSecret.read(encrypted, pages.visitorOf(request))
            .orElseThrow(
                () ->
                    gone("only the browser that made this secret is shown it, until it signs out"));
    if (!works(made))
      throw gone(
          made.kind() == NewSecret.Kind.TOKEN
              ? "this token has been replaced or revoked"
              : "this invitation has been used, replaced or has expired");
    return pages.render("pages/secret", request, made);
  }

  private String change(
      HttpRequest<?> request, Form form, Caller holder, String words, String back) {
    if (form.has("revoke")) {
      tokens.revoke(holder);
      return back;
    }
    return new NewSecret(NewSecret.Kind.TOKEN, words, tokens.issue(holder), back)
        .pathFor(pages.visitorOf(request));
  }

  private boolean works(NewSecret made) {
    String secret = made.secret();
    if (made.kind() == NewSecret.Kind.INVITATION)
      return invitations.nameFor(secret.substring(secret.lastIndexOf('/') + 1)).isPresent();
    String hash = Sha256.hex(secret.getBytes(UTF_8));
    return credentials.grants().stream().anyMatch(dated -> hash.equals(dated.grant().tokenHash()));
  }

  private String auditorsPage(HttpRequest<?> request, String error) {
    return pages.render("pages/auditors", request, new Auditors(auditorNames(), error));
  }

  private List<String> auditorNames() {
    return credentials.grants().stream()
        .filter(dated -> dated.grant().tokenHash() != null)
        .flatMap(dated -> Caller.named(dated.grant().holder()).stream())
        .flatMap(
            holder -> holder instanceof Caller.Auditor one ? Stream.of(one.name()) : Stream.empty())
        .toList();
  }

  private void requireHolder(HttpRequest<?> request, Caller.Seat seat) {
    if (!(pages.callerOf(request) instanceof Caller.Invitee person
        && person.seats().contains(seat)))
      throw new HttpStatusException(
          HttpStatus.FORBIDDEN, "only the person who holds this seat can do that");
  }

  private static String words(Caller.Seat seat) {
    return "seat " + seat.player() + " of " + seat.game();
  }

  private static HttpStatusException gone(String why) {
    return new HttpStatusException(HttpStatus.GONE, why);
  }
}
