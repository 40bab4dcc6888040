package dev.turnlog.deploy.service;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.recovery.RunningNodes;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.ImportEntry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.ResumeGame;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lets two releases share a cluster during an upgrade: nothing is stored that the older dies on.
 */
final class ReleaseGuard {
  private static final Logger LOG = LoggerFactory.getLogger(ReleaseGuard.class);

  /** The newest rules that every earlier release has, in every ruleset. */
  private static final int RULES_OF_OLDER_NODES = 1;

  private static final String OLDER =
      "a node of an older turnlog is running, or was until a moment ago; "
          + "until every node is upgraded, no game can be created, imported or moved to newer rules, and no person, seat, state or deadline changed";

  private final Admin admin;

  /** An import sends hundreds of inputs at once, and one answer does for them all. */
  private volatile long trustedUntilNanos = System.nanoTime();

  ReleaseGuard(Admin admin) {
    this.admin = admin;
  }

  void warnOfOtherReleases() throws ExecutionException, InterruptedException {
    RunningNodes nodes = RunningNodes.ask(admin);
    if (nodes.includeOlder()) LOG.warn(OLDER);
    if (nodes.includeNewer())
      LOG.warn(
          "a node of a newer turnlog is running; this one may have to refuse some games until it is upgraded");
  }

  /** Throws if an older node would be left with a game that it cannot read. */
  void requireKnownToAll(Input input) {
    if (mayBringNewerRules(input)) requireNoOlderNode();
  }

  /** An older node knows no site facts, and would play on in a game that is paused. */
  void requireNoOlderNode() {
    if (System.nanoTime() - trustedUntilNanos < 0) return;
    try {
      if (RunningNodes.ask(admin).includeOlder())
        throw new HttpStatusException(HttpStatus.SERVICE_UNAVAILABLE, OLDER);
      trustedUntilNanos = System.nanoTime() + Duration.ofSeconds(1).toNanos();
    } catch (ExecutionException e) {
      throw new KafkaException(e);
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  private static boolean mayBringNewerRules(Input input) {
    if (input instanceof CreateGame create) return create.rulesVersion() > RULES_OF_OLDER_NODES;
    if (input instanceof ResumeGame resume)
      return requireNonNullElse(resume.rulesVersion(), 0) > RULES_OF_OLDER_NODES;
    return input instanceof ImportEntry;
  }
}
