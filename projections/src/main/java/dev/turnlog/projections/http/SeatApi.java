package dev.turnlog.projections.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.ReportName;
import dev.turnlog.projections.access.Credentials;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.projections.store.SeatEntries;
import dev.turnlog.projections.store.SeatView;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.avro.ContainerWriter;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;

/** What one player of any game may know. */
@Controller("/api/games/{game}/players/{player}")
@Secured({Caller.HOST, Caller.AUDITOR, Caller.SEAT})
record SeatApi(GameViews games, GameDescriptions descriptions, Credentials credentials) {
  /** What the player of a hosted game sees now, or saw when a turn had closed. */
  @Get("/view")
  SeatView view(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @QueryValue Optional<Integer> after) {
    GameView view = games.get(game);
    GameDescription described = descriptions.of(view, credentials.callerOf(request).orElse(null));
    return SeatView.of(
            view, player, after, ReportName.of(described.nameOf(player), described, player))
        .orElseThrow(
            () ->
                RefusedException.notFound(
                    "such view; a game that a host program runs has /reports/latest"));
  }

  /**
   * For a program that plays a hosted game: the entries that opened its turns, and the seat's own
   * commands for the open one, with only the events that the seat is shown. The body is a journal
   * file, whose hashes form no chain.
   *
   * @param restored the time of the game's last restore, as the reader knew it when it began
   */
  @Get(uri = "/entries", produces = JournalFile.MEDIA_TYPE)
  Publisher<byte[]> entries(
      HttpRequest<?> request,
      @PathVariable String game,
      @PathVariable int player,
      @QueryValue @Nullable Long after,
      @QueryValue @Nullable String restored) {
    if (after != null && after < 0) throw new BadInputException("after must be a sequence");
    GameView view = hosted(game, player);
    view.requireReadable();
    GameDescription described = descriptions.of(view, credentials.callerOf(request).orElse(null));
    if (after != null
        && !described.lastRestore().equals(requireNonNullElse(restored, ""))
        && described.restores().stream().anyMatch(restore -> restore.entry() < after))
      throw RefusedException.conflict(
          "a restore may have lost entry %s; start again without after, and from then on send restored=%s"
              .formatted(after, described.lastRestore()));
    Iterator<SealedEntry> entries =
        SeatEntries.after(
                view,
                player,
                requireNonNullElse(after, 0L),
                ReportName.hidesSettings(described, player))
            .iterator();
    return ContainerStream.of(view.format().schemaJson(), () -> JournalFile.nextBlock(entries));
  }

  /** One of the seat's own commands in that form, by the sequence that its answer gave. */
  @Get(uri = "/entries/{sequence}", produces = JournalFile.MEDIA_TYPE)
  CompletableFuture<byte[]> entry(
      @PathVariable String game, @PathVariable int player, @PathVariable long sequence) {
    String schema = hosted(game, player).format().schemaJson();
    return games
        .whenShown(game, sequence)
        .thenApply(
            shown -> {
              SealedEntry command =
                  SeatEntries.command(games.get(game), player, Math.max(1, sequence))
                      .orElseThrow(() -> RefusedException.notFound("such command of this seat's"));
              return ContainerWriter.pack(schema, List.of(command.bytes()));
            });
  }

  /** Where each of the player's points came from, in one turn or in all. */
  @Get("/ledger")
  Statement ledger(
      @PathVariable String game, @PathVariable int player, @QueryValue Optional<Integer> turn) {
    return games.get(game).statement(player, turn.orElse(null));
  }

  private GameView hosted(String game, int player) {
    GameView view = games.get(game);
    GameStatus status = descriptions.games().status(view);
    if (!status.hosted() || !status.hasSeat(player))
      throw RefusedException.notFound("such seat of a hosted game");
    return view;
  }
}
