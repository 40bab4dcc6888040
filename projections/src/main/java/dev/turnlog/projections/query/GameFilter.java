package dev.turnlog.projections.query;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.GameStates;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which games a list shows.
 *
 * @param ruleset empty for any
 * @param text in lower case, a part of the id or the title
 */
public record GameFilter(Set<GameState> states, String ruleset, String text) {
  /** {@code states} are names with commas between, "all", or empty for all but archived. */
  public static GameFilter of(String states, String ruleset, String text) {
    return new GameFilter(statesIn(states), ruleset, text.strip().toLowerCase(Locale.ROOT));
  }

  public boolean admits(GameStatus game) {
    return admits(game.state(), game.journal().ruleset())
        && Stream.of(game.game(), game.facts().title())
            .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(text));
  }

  /** Whatever a game's name. */
  public boolean admits(GameState state, String rules) {
    return states.contains(state) && (ruleset.isEmpty() || ruleset.equalsIgnoreCase(rules));
  }

  private static Set<GameState> statesIn(String names) {
    if (names.isEmpty()) return EnumSet.complementOf(EnumSet.of(GameState.ARCHIVED));
    if (names.equalsIgnoreCase("all")) return EnumSet.allOf(GameState.class);
    return Stream.of(names.split(",", -1)).map(GameStates::named).collect(toSet());
  }
}
