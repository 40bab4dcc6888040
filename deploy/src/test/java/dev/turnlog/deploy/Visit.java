package dev.turnlog.deploy;

import java.net.URI;

/** A browser with one cookie, without the browser. */
public record Visit(Http site, String cookie) {
  public static final String FORM = "application/x-www-form-urlencoded";

  public static Visit byInvitation(String link) throws Exception {
    Http site = new Http(URI.create(link), null);
    return after(site, site.post(link, "", "Content-Type", FORM));
  }

  public static Visit byToken(Http holder) throws Exception {
    return after(
        holder.as(null),
        holder.as(null).post("/signin", "token=" + holder.token(), "Content-Type", FORM));
  }

  private static Visit after(Http site, Http.Answer signedIn) {
    String cookie = signedIn.is(303).headers().firstValue("Set-Cookie").orElseThrow();
    return new Visit(site, cookie.substring(0, cookie.indexOf(';')));
  }

  public Visit at(URI node) {
    return new Visit(new Http(node, null), cookie);
  }

  public Http.Answer get(String path) throws Exception {
    return site.get(path, "Cookie", cookie);
  }

  /** As a form on the site's own pages would send it. */
  public Http.Answer post(String path, String fields) throws Exception {
    String csrf =
        get("/").is(200).body().replaceFirst("(?s).*?name=\"csrf\" value=\"(\\w+)\".*", "$1");
    return site.post(path, fields + "&csrf=" + csrf, "Content-Type", FORM, "Cookie", cookie);
  }

  /** Follows redirects, as a browser does. */
  public Shown open(String path) throws Exception {
    return follow(path, get(path));
  }

  Shown follow(String path, Http.Answer answer) throws Exception {
    return answer.status() == 303
        ? open(answer.headers().firstValue("Location").orElseThrow().replaceFirst("#.*", ""))
        : new Shown(this, path, answer.status(), answer.body());
  }
}
