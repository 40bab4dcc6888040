package dev.turnlog.projections.randgen;

import dev.turnlog.schemas.cactus.HostKind;
import java.util.List;

/**
 * What a run did, or in a dry run would do. This is the form of {@code --json}.
 *
 * @param file randmax.ini, or the script for PCC2
 * @param fresh whether the file is made anew instead of updated
 * @param changed whether its content is any different
 */
public record RunResult(
    String file,
    boolean dryRun,
    boolean fresh,
    boolean changed,
    HostKind host,
    List<Player> players,
    List<LineChange> lines) {

  /** One player's advice, and the file that their planets came from. */
  public record Player(int player, String source, List<PlanetAdvice> planets) {}
}
