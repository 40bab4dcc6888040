package dev.turnlog.projections.pages;

import dev.turnlog.schemas.service.NotFoundException;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.net.URI;
import java.util.Map;

/** A browser signs in by trading a token for a session, which every node knows. */
@Hidden
@Controller(produces = PageRenderer.HTML, consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(SecurityRule.IS_ANONYMOUS)
record SignInPages(SignIn sessions, PageRenderer pages) {

  @Get("/signin")
  String form(HttpRequest<?> request) {
    return pages.render("pages/signin", request, "");
  }

  @Post("/signin")
  HttpResponse<String> signIn(HttpRequest<?> request, @Body Map<String, String> form) {
    PageRenderer.checkOrigin(request);
    return signInWith(request, form.getOrDefault("token", "").strip());
  }

  @Get("/signin/{ticket}")
  HttpResponse<String> redeem(HttpRequest<?> request, @PathVariable String ticket) {
    return signInWith(
        request, sessions.tokenFor(ticket).orElseThrow(() -> new NotFoundException("such link")));
  }

  @Post("/signout")
  HttpResponse<String> signOut(HttpRequest<?> request, @Body Map<String, String> form) {
    pages.checkForm(request, form);
    return HttpResponse.<String>seeOther(URI.create("/")).cookie(sessions.end(request));
  }

  private HttpResponse<String> signInWith(HttpRequest<?> request, String token) {
    SignIn.Session session = sessions.start(request, token).orElse(null);
    return session == null
        ? HttpResponse.<String>unauthorized()
            .body(
                pages.render(
                    "pages/signin", request, "That token is unknown, or has been revoked."))
        : HttpResponse.<String>seeOther(URI.create(Visitor.homeOf(session.caller())))
            .cookie(session.cookie());
  }
}
