package dev.turnlog.projections.rankings;

import static java.util.stream.Collectors.toMap;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Person;
import dev.turnlog.processor.site.Site;
import dev.turnlog.schemas.site.GameStates;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.StateSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that the rankings know of one game.
 *
 * @param heading its title, or else its id
 * @param parts best first
 * @param people by key, without those who are erased
 */
public record FinishedGame(
    String game,
    String ruleset,
    String heading,
    long atEpochMillis,
    int seats,
    List<Part> parts,
    Map<String, Named> people) {
  /** {@code person} is an id. */
  public record Named(String person, String name) {}

  /** Empty unless the game counts. */
  static Optional<FinishedGame> of(GameStatus game, Site site) {
    if (!game.isOver() || game.facts().deleted() || game.places().isEmpty())
      return Optional.empty();
    List<SiteEntry> entries = site.entriesAbout(game.game());
    List<SeatTaken> seatings = game.facts().seatings();
    int inTime =
        (int)
            entries.stream()
                .flatMap(entry -> entry.events().stream())
                .takeWhile(event -> !isAfterTheEnd(event, game))
                .filter(SeatTaken.class::isInstance)
                .limit(seatings.size())
                .count();
    List<Part> parts =
        Parts.of(
            seatings.subList(0, inTime), seatings.subList(inTime, seatings.size()), game.places());
    return Optional.of(
        new FinishedGame(
            game.game(),
            game.journal().ruleset(),
            game.facts().title().isEmpty() ? game.game() : game.facts().title(),
            game.finishedEpochMillis(entries, game.turn().openedEpochMillis()),
            game.seats(),
            parts,
            parts.stream()
                .flatMap(part -> site.people().withKey(part.key()).stream())
                .collect(toMap(Person::key, person -> new Named(person.id(), person.name())))));
  }

  private static boolean isAfterTheEnd(SiteEvent event, GameStatus game) {
    return (event instanceof StateSet set && GameStates.isOver(set.state()))
        || (event instanceof SeatTaken seating
            && game.isEndedByRules()
            && seating.fromTurn() == game.journal().openTurn());
  }

  /** One for each other seat that a person began: its last holder, or else the one who left it. */
  List<Part> opponentsOf(Part own) {
    Set<Integer> seen = new HashSet<>(Set.of(own.player()));
    return parts.stream().filter(other -> other.isOpponent() && seen.add(other.player())).toList();
  }

  /** Those who are level have the same. */
  int placeOf(Part own) {
    return (int) parts.stream().filter(other -> Part.BEST_FIRST.compare(other, own) < 0).count();
  }
}
