package dev.turnlog.projections.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.site.GameDescription;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Renders pages, and guards their forms. */
@Singleton
public final class PageRenderer {
  public static final String HTML = "text/html;charset=UTF-8";

  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(null, ContentType.Html, null, "dev.turnlog.projections");
  private final SignIn sessions;

  /** What the error template shows. */
  record Failure(int status, String title, String detail) {}

  PageRenderer(SignIn sessions) {
    this.sessions = sessions;
  }

  public String errorPage(HttpRequest<?> request, int status, String title, String detail) {
    return render("pages/error", request, new Failure(status, title, detail));
  }

  String render(String template, HttpRequest<?> request, Object page) {
    return render(template, Map.of("visitor", sessions.visitorOf(request), "page", page));
  }

  /** A seat's page, whose template may also take the parameter {@code game}. */
  String render(RulesetPages.Page page, HttpRequest<?> request, GameDescription game) {
    return render(
        page.template(),
        Map.of("visitor", sessions.visitorOf(request), "page", page.model(), "game", game));
  }

  private String render(String template, Map<String, Object> parameters) {
    StringOutput html = new StringOutput();
    templates.render(template + ".jte", parameters, html);
    return html.toString();
  }

  @Nullable Caller callerOf(HttpRequest<?> request) {
    return sessions.visitorOf(request).caller();
  }

  /** Refuses a form that another site made a browser send. */
  void checkForm(HttpRequest<?> request, Map<String, String> form) {
    checkOrigin(request);
    String expected = sessions.visitorOf(request).csrf();
    if (expected.isEmpty()
        || !MessageDigest.isEqual(
            expected.getBytes(UTF_8), form.getOrDefault("csrf", "").getBytes(UTF_8)))
      throw forged();
  }

  /** All that can be checked before somebody is signed in. */
  static void checkOrigin(HttpRequest<?> request) {
    String site = request.getHeaders().get("Sec-Fetch-Site");
    String origin = request.getHeaders().get(HttpHeaders.ORIGIN);
    boolean own =
        site != null
            ? site.equals("same-origin") || site.equals("none")
            : origin == null || origin.endsWith("://" + request.getHeaders().get(HttpHeaders.HOST));
    if (!own) throw forged();
  }

  static int number(Map<String, String> form, String field) {
    String text = form.getOrDefault(field, "").strip();
    if (!text.matches("[+-]?\\d{1,9}"))
      throw new BadInputException(field + " must be a whole number");
    return Integer.parseInt(text);
  }

  private static HttpStatusException forged() {
    return new HttpStatusException(
        HttpStatus.FORBIDDEN,
        "this form is not from this site, or is out of date; load the page again");
  }
}
