package dev.turnlog.projections.feed;

import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.ScoreEvent;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.sse.Event;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The feed reads the store after its own cursor, so catching up and following are the same thing.
 */
@Controller("/api/games")
@Secured(SecurityRule.IS_ANONYMOUS)
record ScoreFeedApi(GameViews games, GameChanges changes, OpenFeeds feeds) {

  private static final int BATCH = 500;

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
    return feeds.open(request, scores, games.get(game).scoresAfter(cursor.get(), 1).isEmpty());
  }

  private List<Event<Object>> next(String game, AtomicLong cursor) {
    List<ScoreEvent> scores = games.get(game).scoresAfter(cursor.get(), BATCH);
    scores.forEach(score -> cursor.set(score.sequence()));
    return scores.stream()
        .map(score -> Event.<Object>of(score).id(String.valueOf(score.sequence())))
        .toList();
  }
}
