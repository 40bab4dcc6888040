package dev.turnlog.projections.http;

import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.query.NodeAwayException;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.RefusalCode;
import io.micronaut.http.HttpStatus;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** How the API and the pages alike answer a request that has failed. */
public record Failure(HttpStatus status, String detail, @Nullable RefusalCode code) {
  /** Empty for a fault of the service's own, whose message could quote any game's secrets. */
  public static Optional<Failure> of(Throwable cause) {
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof RefusedException refused)
      return Optional.of(new Failure(statusOf(refused.reason()), message, refused.code()));
    if (cause instanceof MissingPluginException)
      return Optional.of(new Failure(HttpStatus.CONFLICT, message, RefusalCode.SUSPENDED));
    if (cause instanceof BadInputException)
      return Optional.of(new Failure(HttpStatus.BAD_REQUEST, message, null));
    if (cause instanceof NodeAwayException)
      return Optional.of(new Failure(HttpStatus.SERVICE_UNAVAILABLE, message, null));
    return cause instanceof KafkaException || cause instanceof TimeoutException
        ? Optional.of(
            new Failure(
                HttpStatus.SERVICE_UNAVAILABLE,
                "the service cannot answer just now; try again in a moment",
                null))
        : Optional.empty();
  }

  private static HttpStatus statusOf(RefusedException.Reason reason) {
    return switch (reason) {
      case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
      case FORBIDDEN -> HttpStatus.FORBIDDEN;
      case NOT_FOUND -> HttpStatus.NOT_FOUND;
      case CONFLICT -> HttpStatus.CONFLICT;
      case GONE -> HttpStatus.GONE;
      case CHANGED -> HttpStatus.PRECONDITION_FAILED;
      case LENGTH_REQUIRED -> HttpStatus.LENGTH_REQUIRED;
      case TOO_LARGE -> HttpStatus.REQUEST_ENTITY_TOO_LARGE;
      case INVALID -> HttpStatus.UNPROCESSABLE_ENTITY;
      case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
      case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
    };
  }
}
