package dev.turnlog.projections.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.Notary;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.signed.CommandReceipt;
import dev.turnlog.schemas.signed.TurnNote;
import dev.turnlog.schemas.site.Caller;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** Signed statements, as text. They are made from the journal, so every game has them. */
@Controller(value = "/api", produces = NoteApi.TEXT)
@Secured(SecurityRule.IS_ANONYMOUS)
record NoteApi(Notary notary, GameViews games, Site site) {
  static final String TEXT = "text/plain;charset=UTF-8";

  /** The verifier key that the site signs with now. */
  @Get("/key")
  String key() {
    return notary.keys().get(0) + "\n";
  }

  /** That key, and then those that it has replaced, one to a line. */
  @Get("/keys")
  String keys() {
    return notary.keys().stream().map(key -> key + "\n").collect(joining());
  }

  /**
   * The note of every close and rehost, voided ones too, oldest first; or of those after an entry.
   * The statements of any restores come first.
   */
  @Get("/games/{game}/notes")
  Publisher<byte[]> notes(@PathVariable String game, @QueryValue @Nullable Long after) {
    if (after != null && after < 0) throw new BadInputException("after must be a sequence");
    requireNoRestore();
    return notesOf(games.get(game), requireNonNullElse(after, 0L));
  }

  Flux<byte[]> notesOf(GameView view, long after) {
    view.requireReadable();
    String restores = restores(view.summary().game());
    long start = Math.min(after, view.sequence());
    return Flux.fromStream(() -> view.closesAfter(start))
        .map(close -> notary.sign(TurnNote.of(close).orElseThrow()).getBytes(UTF_8))
        .startWith(restores.isEmpty() ? List.of() : List.of(restores.getBytes(UTF_8)))
        .subscribeOn(Schedulers.boundedElastic());
  }

  /**
   * The site's statement of each restore that it has been through: what this game went back to, and
   * when.
   */
  @Get("/games/{game}/restores")
  String restores(@PathVariable String game) {
    requireNoRestore();
    return notary.restoresOf(RefusedException.requireValidId(game)).all().stream()
        .map(notary::sign)
        .collect(joining());
  }

  /** The note of the close of a turn that counts. */
  @Get("/games/{game}/notes/{turn}")
  String note(@PathVariable String game, @PathVariable int turn) {
    return notary.sign(
        Optional.of(turn)
            .filter(number -> number >= 0)
            .flatMap(games.get(game)::closeOf)
            .flatMap(TurnNote::of)
            .orElseThrow(() -> RefusedException.notFound("closed turn " + turn)));
  }

  /**
   * The receipts of the commands that a seat sent while a turn was open; by default, the open one.
   */
  @Get("/games/{game}/players/{player}/receipts")
  @Secured({Caller.HOST, Caller.AUDITOR, Caller.SEAT})
  String receipts(
      @PathVariable String game, @PathVariable int player, @QueryValue @Nullable Integer turn) {
    GameView view = games.get(game);
    Stream<Entry> entries =
        turn == null || turn == view.summary().openTurn()
            ? view.openTurn()
            : Optional.of(turn)
                .filter(number -> number >= 0)
                .flatMap(view::turn)
                .orElseThrow(() -> RefusedException.notFound("closed turn " + turn))
                .leadUp()
                .stream();
    return entries
        .flatMap(entry -> CommandReceipt.of(entry).stream())
        .filter(receipt -> receipt.seat() == player)
        .map(notary::sign)
        .collect(joining());
  }

  /** Its statement is not there yet, and a watcher must not take that for hiding it. */
  private void requireNoRestore() {
    if (site.isBeingRestored())
      throw new RefusedException(RefusedException.Reason.UNAVAILABLE, Site.BEING_RESTORED);
  }
}
