package dev.turnlog.schemas.site;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who holds a seat.
 *
 * @param name a person's display name, "Computer 2", or "Player 2" if the seat is empty or
 *     anonymous
 * @param nameInGame what the game itself calls the seat, such as an empire's name; may be empty
 * @param person the id of the person who holds it
 * @param fromTurn since when it is held; null if the site has seated nobody there
 * @param earlier its former holders, oldest first
 */
public record SeatDescription(
    int player,
    String name,
    String nameInGame,
    @Nullable String person,
    boolean computer,
    @Nullable Integer fromTurn,
    List<FormerHolder> earlier) {
  /** Somebody who held a seat until a turn, in which another took it over. */
  public record FormerHolder(
      String name, @Nullable String person, boolean computer, int fromTurn, int untilTurn) {}

  /** What stands in the place of an erased person's name. */
  public static final String ERASED = "An erased person";

  /** A hosted game takes its names from its settings, where they may be people's. */
  static SeatDescription anonymous(GameStatus game, int player) {
    return new SeatDescription(
        player,
        unnamed(player),
        game.hosted() ? "" : nameInGame(game, player),
        null,
        false,
        null,
        List.of());
  }

  static String unnamed(int player) {
    return "Player " + player;
  }

  static SeatDescription of(GameStatus game, int player, People people) {
    String nameInGame = nameInGame(game, player);
    if (game.turn().playedByRules().contains(player))
      return new SeatDescription(
          player, computerName(player), nameInGame, null, true, null, List.of());
    List<SeatTaken> seatings = game.facts().seatingsOf(player);
    List<FormerHolder> holders = new ArrayList<>();
    for (int i = 0; i < seatings.size(); i++) {
      SeatTaken seating = seatings.get(i);
      if (seating.person() == null && !seating.computer()) continue;
      String name = nameOf(player, seating.person(), seating.computer(), people);
      String id = people.withKey(seating.person()).map(Person::id).orElse(null);
      if (i == seatings.size() - 1)
        return new SeatDescription(
            player, name, nameInGame, id, seating.computer(), seating.fromTurn(), holders);
      holders.add(
          new FormerHolder(
              name, id, seating.computer(), seating.fromTurn(), seatings.get(i + 1).fromTurn()));
    }
    return new SeatDescription(player, unnamed(player), nameInGame, null, false, null, holders);
  }

  /** What to call a seat that is held by the person with that key, by a computer, or by nobody. */
  public static String nameOf(int player, @Nullable String key, boolean computer, People people) {
    if (computer) return computerName(player);
    return key == null ? unnamed(player) : people.withKey(key).map(Person::name).orElse(ERASED);
  }

  /** Whether a person or a computer is seen to hold it. */
  public boolean taken() {
    return person != null || computer;
  }

  private static String nameInGame(GameStatus game, int player) {
    return player <= game.turn().names().size() ? game.turn().names().get(player - 1) : "";
  }

  private static String computerName(int player) {
    return "Computer " + player;
  }
}
