package dev.turnlog.deploy.node.access;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.projections.http.Roles;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.site.Caller;
import io.micronaut.http.HttpRequest;
import io.micronaut.security.authentication.Authentication;
import io.micronaut.security.rules.SecuredAnnotationRule;
import io.micronaut.security.rules.SecurityRule;
import io.micronaut.security.rules.SecurityRuleResult;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.RouteMatch;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Mono;

/** Keeps a caller whom a route's roles admit to the games and seats that are theirs. */
@Singleton
record ScopeRule(GameList games) implements SecurityRule<HttpRequest<?>> {
  @Override
  public Publisher<SecurityRuleResult> check(
      @Nullable HttpRequest<?> request, @Nullable Authentication authentication) {
    if (request == null || authentication == null) return Mono.just(SecurityRuleResult.UNKNOWN);
    Caller caller = (Caller) requireNonNull(authentication.getAttributes().get(Caller.ATTRIBUTE));
    boolean strays =
        RouteAttributes.getRouteMatch(request).filter(route -> strays(caller, route)).isPresent();
    return Mono.just(strays ? SecurityRuleResult.REJECTED : SecurityRuleResult.UNKNOWN);
  }

  @Override
  public int getOrder() {
    return SecuredAnnotationRule.ORDER - 1;
  }

  private boolean strays(Caller caller, RouteMatch<?> route) {
    List<String> admitting =
        Roles.of(route.getAnnotationMetadata()).names().stream()
            .filter(caller.roles()::contains)
            .toList();
    if (admitting.isEmpty() || admitting.contains(Caller.HOST)) return false;
    Map<String, Object> named = route.getVariableValues();
    String game = String.valueOf(named.get("game"));
    if (caller instanceof Caller.Scorer)
      return games.status(game).filter(GameStatus::hosted).isPresent();
    // A route across games leaves out those that an auditor may not read.
    if (caller instanceof Caller.Auditor)
      return named.containsKey("game") && !caller.oversees(game);
    return IntStream.rangeClosed(1, Limits.SEATS)
        .filter(
            player ->
                !named.containsKey("player") || String.valueOf(player).equals(named.get("player")))
        .noneMatch(player -> named.containsKey("game") && caller.holds(game, player));
  }
}
