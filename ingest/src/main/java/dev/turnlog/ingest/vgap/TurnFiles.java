package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Galaxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What a game directory holds of the turn being made. The settings are still to be chosen, since
 * they also depend on how the game was played so far.
 *
 * @param commands those of xterncmd.ext, and then those in messages, whether messages count or not
 */
public record TurnFiles(
    int turn,
    CactusIni ini,
    List<Integer> activePlayers,
    List<Colony> colonies,
    List<CommandLine> commands,
    Galaxy galaxy) {
  /** The one input that closes the turn. */
  public AuxHost2 close(CactusSettings settings, Consumer<String> warn) {
    List<CommandLine> counting =
        commands.stream()
            .filter(line -> line.channel() != Channel.MESSAGE || settings.processMessages())
            .toList();
    return new AuxHost2(
        turn, settings, activePlayers, colonies, withinLimit(counting, warn), galaxy);
  }

  public TurnFiles withCommands(List<CommandLine> other) {
    return new TurnFiles(turn, ini, activePlayers, colonies, other, galaxy);
  }

  /** One player's flood must not stop everybody's turn, so it is cut off and not refused. */
  private static List<CommandLine> withinLimit(List<CommandLine> commands, Consumer<String> warn) {
    int[] sent = new int[Cactus.PLAYERS + 1];
    List<CommandLine> kept = new ArrayList<>();
    for (CommandLine command : commands) {
      int count = ++sent[command.player()];
      if (count <= Limits.COMMANDS_PER_TURN) kept.add(command);
      if (count == Limits.COMMANDS_PER_TURN + 1) {
        warn.accept(
            "player %s sent over %s commands; the rest are ignored"
                .formatted(command.player(), Limits.COMMANDS_PER_TURN));
      }
    }
    return kept;
  }
}
