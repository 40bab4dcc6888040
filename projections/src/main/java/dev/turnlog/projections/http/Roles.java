package dev.turnlog.projections.http;

import io.micronaut.core.annotation.AnnotationMetadata;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.util.List;

/** Who a route lets in. */
record Roles(List<String> names) {
  /** A method's roles replace those of its class. */
  static Roles of(AnnotationMetadata route) {
    return new Roles(route.getValue(Secured.class, String[].class).map(List::of).orElse(List.of()));
  }

  boolean isPublic() {
    return names.contains(SecurityRule.IS_ANONYMOUS);
  }
}
