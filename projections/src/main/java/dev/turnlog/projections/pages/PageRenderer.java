package dev.turnlog.projections.pages;

import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.access.Credentials;
import dev.turnlog.projections.access.PublicSite;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.site.Caller;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.output.StringOutput;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Renders pages for whoever asks. */
@Singleton
public final class PageRenderer {
  public static final String HTML = "text/html;charset=UTF-8";

  private final TemplateEngine templates =
      TemplateEngine.createPrecompiled(null, ContentType.Html, null, "dev.turnlog.projections");
  private final Credentials credentials;
  private final PublicSite site;
  private final boolean hasMail;

  /**
   * What the error template shows. {@code next} is where signing in would lead, and {@code unsent}
   * holds any orders.
   */
  public record Failure(int status, String title, String detail, String next, String unsent) {}

  PageRenderer(Credentials credentials, PublicSite site, Optional<SiteMail> mail) {
    this.site = site;
    this.hasMail = mail.isPresent();
    this.credentials = credentials;
  }

  public String errorPage(HttpRequest<?> request, int status, String title, String detail) {
    return render(
        "pages/error", request, new Failure(status, title, detail, Addresses.pageOf(request), ""));
  }

  public String render(String template, HttpRequest<?> request, Object page) {
    return render(template, Map.of("visitor", visitorOf(request), "page", page));
  }

  /** A seat's page, whose template may also take the parameters {@code game} and {@code seat}. */
  String render(RulesetPages.Page page, SeatPage seat) {
    return render(
        page.template(),
        Map.of("visitor", seat.visitor(), "page", page.model(), "game", seat.game(), "seat", seat));
  }

  private String render(String template, Map<String, Object> parameters) {
    StringOutput html = new StringOutput();
    try {
      templates.render(template + ".jte", parameters, html);
    } catch (TemplateException e) {
      if (e.getCause() instanceof MissingPluginException missing) throw missing;
      throw e;
    }
    return html.toString();
  }

  public Visitor visitorOf(HttpRequest<?> request) {
    Caller caller = callerOf(request);
    return new Visitor(
        caller, caller == null ? "" : credentials.csrfOf(request), hasMail, site.signUp());
  }

  /** Refuses a token that is no person's. */
  public Caller.Invitee personOf(HttpRequest<?> request) {
    if (callerOf(request) instanceof Caller.Invitee person) return person;
    throw new RefusedException(
        RefusedException.Reason.FORBIDDEN, "this is only for a person who has signed in by a link");
  }

  /** The site's address, for links that leave the browser. */
  String siteOf(HttpRequest<?> request) {
    return site.url().orElseGet(() -> Addresses.siteOf(request));
  }

  /** The link by which a secret signs a browser in. */
  public String linkTo(HttpRequest<?> request, String secret) {
    return siteOf(request) + "/invitation/" + secret;
  }

  public @Nullable Caller callerOf(HttpRequest<?> request) {
    return credentials.callerOf(request).orElse(null);
  }

  /** The form of somebody who is signed in, unless it is forged. */
  public Form checked(HttpRequest<?> request, Map<String, String> body) {
    Form form = new Form(body);
    FormGuard.check(request, visitorOf(request), form);
    return form;
  }
}
