package dev.turnlog.projections.http;

import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.LimitedClient;
import dev.turnlog.projections.query.PeerSecret;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.ScoreEvent;
import dev.turnlog.schemas.service.NotFoundException;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.sse.Event;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The feed reads the store after its own cursor, so catching up and following are the same thing.
 */
@Controller("/api/games")
@Secured(SecurityRule.IS_ANONYMOUS)
final class ScoreFeedApi {

  private static final int BATCH = 500;

  /** It keeps proxies from hanging up, and finds clients that have. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(15);

  private final GameChanges changes;
  private final GameViews games;
  private final PeerSecret peers;
  private final FeedSlots slots = new FeedSlots();

  ScoreFeedApi(GameViews games, GameChanges changes, PeerSecret peers) {
    this.changes = changes;
    this.peers = peers;
    this.games = games;
  }

  /**
   * A game's score events as Server-Sent Events, from the first or after Last-Event-ID, which is a
   * sequence.
   */
  @Get(uri = "/{game}/scores", produces = MediaType.TEXT_EVENT_STREAM)
  Publisher<Event<Object>> follow(
      HttpRequest<?> request,
      @PathVariable String game,
      @Header(name = "Last-Event-ID", defaultValue = "0") String lastEventId) {
    if (!lastEventId.matches("\\d{1,18}"))
      throw new BadInputException("Last-Event-ID must be a sequence");
    Optional<String> client = LimitedClient.of(request, peers);
    slots.requireRoom(client);
    AtomicLong cursor = new AtomicLong(Long.parseLong(lastEventId));
    Flux<Event<Object>> scores =
        changes
            .of(game)
            .concatMap(
                changed ->
                    Mono.fromSupplier(() -> next(game, cursor))
                        .repeat()
                        .takeWhile(batch -> !batch.isEmpty())
                        .flatMapIterable(batch -> batch, 1));
    // A feed with nothing to tell yet opens with a heartbeat, so that the client sees the answer's
    // head.
    Duration first =
        games.get(game).scoresAfter(cursor.get(), 1).isEmpty() ? Duration.ZERO : HEARTBEAT;
    Flux<Event<Object>> heartbeats =
        Flux.interval(first, HEARTBEAT)
            .onBackpressureDrop()
            .map(beat -> Event.<Object>of("{}").name("heartbeat"));
    return Flux.merge(1, heartbeats, scores)
        .onErrorComplete(
            InvalidStateStoreException.class) // the game has moved; the client reconnects
        .onErrorComplete(NotFoundException.class) // it is deleted
        .doFirst(() -> slots.count(client, 1))
        .doFinally(how -> slots.count(client, -1));
  }

  private List<Event<Object>> next(String game, AtomicLong cursor) {
    List<ScoreEvent> scores = games.get(game).scoresAfter(cursor.get(), BATCH);
    scores.forEach(score -> cursor.set(score.sequence()));
    return scores.stream()
        .map(score -> Event.<Object>of(score).id(String.valueOf(score.sequence())))
        .toList();
  }
}
