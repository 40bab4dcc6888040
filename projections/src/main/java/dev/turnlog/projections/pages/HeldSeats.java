package dev.turnlog.projections.pages;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.NaturalOrder;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.SeatTaken;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a person's seats. The first has all that are still played, those that wait for the
 * person first, by their deadlines. Finished games follow, the last first.
 *
 * @param next the {@code after} of the following page, if there is one
 */
record HeldSeats(List<Seat> seats, boolean isFirstPage, @Nullable String next) {
  private static final int FINISHED_PER_PAGE = 24;

  private static final Comparator<Seat> MOST_PRESSING_FIRST =
      Comparator.comparing((Seat seat) -> Results.isIn(seat.game()))
          .thenComparing(seat -> !seat.isAwaited())
          .thenComparing(
              seat -> requireNonNullElse(seat.game().deadlineEpochMillis(), Long.MAX_VALUE))
          .thenComparing(seat -> NaturalOrder.keyOf(seat.game().heading()));

  record Seat(GameDescription game, int player) {
    boolean isAwaited() {
      return game.awaits(player);
    }

    boolean isRanked() {
      return game.seats().size() > 1 && game.scores() != null && !Results.areLevel(standings());
    }

    Optional<Standing> standing() {
      return standings().stream().filter(standing -> standing.player() == player).findFirst();
    }

    private List<Standing> standings() {
      return game.scores() == null || Results.isIn(game)
          ? game.places()
          : game.scores().standings();
    }
  }

  /** {@code person} is a key, and {@code after} is empty for the first page. */
  static HeldSeats of(
      String person, String after, Caller viewer, GameDescriptions site, GameCatalog catalog) {
    List<String> going = after.isEmpty() ? catalog.goingGamesOf(person) : List.of();
    List<String> finished = catalog.finishedGamesOf(person, after, FINISHED_PER_PAGE + 1);
    return new HeldSeats(
        Stream.concat(
                seatsIn(going.stream(), person, viewer, site).sorted(MOST_PRESSING_FIRST),
                seatsIn(finished.stream().limit(FINISHED_PER_PAGE), person, viewer, site))
            .toList(),
        after.isEmpty(),
        finished.size() > FINISHED_PER_PAGE ? finished.get(FINISHED_PER_PAGE - 1) : null);
  }

  private static Stream<Seat> seatsIn(
      Stream<String> games, String person, Caller viewer, GameDescriptions site) {
    return games
        .flatMap(game -> site.games().status(game).stream())
        .flatMap(
            game ->
                IntStream.rangeClosed(1, game.seats())
                    .filter(player -> isHeldBy(person, game, player))
                    .mapToObj(player -> new Seat(site.of(game, viewer), player)));
  }

  private static boolean isHeldBy(String person, GameStatus game, int player) {
    return game.facts().seating(player).map(SeatTaken::person).equals(Optional.of(person));
  }
}
