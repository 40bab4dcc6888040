package dev.turnlog.projections.pages;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.Spans;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/** How templates spell what several of them show. */
public final class Formats {
  private Formats() {}

  /**
   * "over" also says that a condition for the end holds in a game that its host has yet to finish.
   */
  static String status(GameDescription game) {
    if (game.suspended() && !game.over()) return "suspended";
    boolean ended = game.scores() != null && game.scores().ended();
    return ended
            && (game.gameState() == GameState.RUNNING
                || (game.hosted() && game.gameState() == GameState.FINISHED))
        ? "over"
        : game.state();
  }

  static String names(GameDescription game, List<Integer> players) {
    return players.stream().map(game::nameOf).collect(joining(", "));
  }

  /** With the name that the game itself has for the seat, if the site shows a holder there. */
  public static String name(GameDescription game, int player, String nameInGame) {
    String name = game.nameOf(player);
    if (name.equals("Player " + player)) return nameInGame;
    return nameInGame.equals("Player " + player) ? name : name + " (" + nameInGame + ")";
  }

  /** Which of the style sheet's colours a player has. */
  public static String colour(int player) {
    return "p" + Math.floorMod(player - 1, 11);
  }

  static String deadline(GameDescription game) {
    if (game.secondsLeft() != null)
      return ", with "
          + Spans.spell(Duration.ofSeconds(game.secondsLeft()))
          + " left once the game goes on";
    Long millis = game.deadlineEpochMillis();
    return millis == null
        ? ""
        : " until "
            + Instant.ofEpochSecond(millis / 1000)
                .toString()
                .replace('T', ' ')
                .replace("Z", " UTC");
  }

  public static String signed(long change) {
    return change == 0 ? "" : String.format(Locale.ROOT, "%+d", change);
  }
}
