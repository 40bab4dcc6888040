package dev.turnlog.processor.engine;

import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.ResumeGame;
import java.util.Optional;

/**
 * The upgrade that a game gets before its next turn. It is an input of its own, so the journal
 * shows it, and the turns before it stay as they were decided.
 */
public final class DueUpgrade {
  private DueUpgrade() {}

  /** Empty unless the input closes a turn that is not over yet, or rehosts one. */
  public static Optional<ResumeGame> before(Input input, GameMemory memory, Rulebook rulebook) {
    if (input instanceof Input.TurnClose close)
      return of(memory, rulebook).filter(upgrade -> close.turn() >= memory.openTurn());
    return input instanceof Input.Rehost ? of(memory, rulebook) : Optional.empty();
  }

  public static Optional<ResumeGame> of(GameMemory memory, Rulebook rulebook) {
    try {
      return memory
          .game()
          .filter(game -> !game.suspended() && game.importHead() == 0)
          .<Ruleset<?>>map(game -> game.position().rules())
          .filter(
              rules ->
                  rules.upgradesByItself()
                      && rules.version() < rulebook.newestVersion(rules.name()))
          .map(rules -> rulebook.newestVersion(rules.name()))
          .map(newest -> new ResumeGame("upgrade-to-" + newest, newest));
    } catch (StateException unreadable) {
      return Optional.empty(); // the input itself is then refused, with the cause
    }
  }
}
