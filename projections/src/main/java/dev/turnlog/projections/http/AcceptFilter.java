package dev.turnlog.projections.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpRequest;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.server.annotation.PreMatching;
import org.jspecify.annotations.Nullable;

/**
 * A generated client accepts only the first JSON type that a route declares. For a file or a text
 * that is the type of its errors, and the request would get a 406 in the place of its answer.
 */
@ServerFilter({"/api/**", "/metrics"})
final class AcceptFilter {
  @RequestFilter
  @PreMatching
  @Nullable HttpRequest<?> acceptTheAnswerToo(HttpRequest<?> request) {
    if (!ErrorResponses.PROBLEM.equals(request.getHeaders().get(HttpHeaders.ACCEPT))) return null;
    MutableHttpRequest<?> open = request.mutate();
    open.getHeaders().set(HttpHeaders.ACCEPT, MediaType.ALL);
    return open;
  }
}
