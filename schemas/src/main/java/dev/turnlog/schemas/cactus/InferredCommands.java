package dev.turnlog.schemas.cactus;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The commands that must have come as messages, for a turn to end as it did. Entry format 1 has no
 * field that marks them, so they bear a prefix that no command from a real message has.
 */
public final class InferredCommands {
  private static final String PREFIX = "CACTUS: ";

  private InferredCommands() {}

  /** The close with the commands that lead from one state to the other. */
  public static AuxHost2 addedTo(AuxHost2 close, Snapshot before, Snapshot after) {
    return Cactus.withCommands(
        close,
        Stream.concat(close.commands().stream(), between(before, close, after).stream()).toList());
  }

  /** A build that failed, or a vote that changed nothing, leaves no trace and is not among them. */
  public static List<CommandLine> between(Snapshot before, AuxHost2 close, Snapshot after) {
    if (!close.settings().processMessages()) return List.of();
    List<TurnOrders.Given> known =
        TurnOrders.of(List.of(), close, CactusOrder.CANCEL_SINCE_VERSION);
    List<CommandLine> inferred = new ArrayList<>();
    for (Planting planting : after.plantings()) {
      if (planting.stump() || before.plantings().contains(planting)) continue;
      CactusOrder build = new CactusOrder.Build(planting.planet());
      if (ordersOf(planting.builder(), known).noneMatch(build::equals))
        inferred.add(command(planting.builder(), "build " + planting.planet()));
    }
    for (int player = 1; player <= Cactus.PLAYERS; player++) {
      if (!close.settings().enableFinish() && close.activePlayers().contains(player)) continue;
      boolean yes = after.accounts().get(player - 1).votesYes();
      boolean byKnown =
          ordersOf(player, known)
              .filter(CactusOrder.Vote.class::isInstance)
              .reduce((earlier, later) -> later)
              .map(new CactusOrder.Vote(true)::equals)
              .orElse(before.accounts().get(player - 1).votesYes());
      if (yes != byKnown) inferred.add(command(player, yes ? "vote yes" : "vote no"));
    }
    return inferred;
  }

  public static boolean isInferred(CommandLine line) {
    return line.channel() == Channel.MESSAGE && line.text().startsWith(PREFIX);
  }

  /** What a command says, without the mark of an inferred one. */
  public static String textOf(CommandLine line) {
    return isInferred(line) ? line.text().substring(PREFIX.length()) : line.text();
  }

  private static Stream<CactusOrder> ordersOf(int player, List<TurnOrders.Given> known) {
    return known.stream()
        .filter(given -> given.line().player() == player && !given.paired())
        .map(TurnOrders.Given::order);
  }

  private static CommandLine command(int player, String text) {
    return new CommandLine(player, Channel.MESSAGE, null, PREFIX + text);
  }
}
