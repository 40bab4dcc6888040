package dev.turnlog.projections.http;

import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import io.micronaut.web.router.Router;
import org.jspecify.annotations.Nullable;

/**
 * Lets other sites' pages read what any stranger may. Browsers honour the wildcard only for a
 * request without cookies, and no preflight admits a token, so they can read nothing more.
 */
@ServerFilter("/api/**")
record CrossOriginFilter(Router router) implements Ordered {
  private static final String HEADERS = "Last-Event-ID, If-None-Match, Cache-Control";

  @RequestFilter
  @PreMatching
  @Nullable HttpResponse<?> preflight(HttpRequest<?> request) {
    if (request.getMethod() != HttpMethod.OPTIONS
        || !"GET".equals(request.getHeaders().get(HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD))
        || !isPublic(request)) return null;
    return HttpResponse.noContent()
        .header(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
        .header(HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, HEADERS)
        .header(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "7200");
  }

  @ResponseFilter
  void share(HttpRequest<?> request, MutableHttpResponse<?> response) {
    HttpHeaders asked = request.getHeaders();
    if (request.getMethod() != HttpMethod.GET
        || !asked.contains(HttpHeaders.ORIGIN)
        || asked.contains(HttpHeaders.AUTHORIZATION)
        || asked.contains(HttpHeaders.COOKIE)
        || response.code() == 401
        || !isPublic(request)) return;
    response.getHeaders().set(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    response.getHeaders().set(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "ETag, Retry-After");
  }

  /** Around the limits, so that a page can read their refusals too. */
  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE + 1;
  }

  private boolean isPublic(HttpRequest<?> request) {
    return router
        .GET(request.getPath())
        .filter(route -> Roles.of(route.getAnnotationMetadata()).isPublic())
        .isPresent();
  }
}
