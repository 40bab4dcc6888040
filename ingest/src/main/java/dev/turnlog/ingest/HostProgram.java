package dev.turnlog.ingest;

import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.Input;
import java.util.List;
import java.util.Optional;

/**
 * A program outside turnlog that runs a game's turns, and sends each one's close. Such rules draw
 * no chance. A ruleset that has none is hosted: turnlog closes its turns itself.
 *
 * @param <C> the input that closes a turn
 */
public interface HostProgram<C extends Input.TurnClose> {
  /** That of every installed game. */
  List<HostProgram<?>> INSTALLED =
      GameParts.all(HostProgram.class, program -> List.<HostProgram<?>>of(program));

  static Optional<HostProgram<?>> of(String ruleset) {
    return INSTALLED.stream().filter(program -> program.ruleset().equals(ruleset)).findFirst();
  }

  String ruleset();

  Class<C> closeType();

  Input.Rehost rehost(String id, C close);
}
