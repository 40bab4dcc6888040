package dev.turnlog.projections.zerox;

import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.zerox.ActionMistake;
import dev.turnlog.schemas.zerox.ActionOrdered;
import dev.turnlog.schemas.zerox.ActionRejected;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.List;

/** What an agent is told about its own command. */
final class Answers {
  private Answers() {}

  static List<String> to(Entry entry) {
    for (Event event : entry.events()) {
      if (event instanceof ActionOrdered order)
        return List.of("Ordered " + order.action().command());
      if (event instanceof ActionRejected rejected) return List.of(advice(rejected.reason()));
      if (event instanceof CommandMistimed mistimed)
        return List.of("That was for another turn; turn " + mistimed.openTurn() + " is open.");
      if (event instanceof GameSuspended)
        return List.of("Not counted: the game is suspended until its host resumes it.");
    }
    return List.of();
  }

  static String advice(ActionMistake mistake) {
    return switch (mistake) {
      case UNKNOWN_ACTION ->
          "The actions are 'look_around', 'look_at', 'move_to', 'split' and 'wait'.";
      case BAD_ARGUMENTS ->
          "'look_at', 'move_to' and 'split' take two numbers, as in 'move_to 1 -1'; 'look_around' takes none.";
      case BAD_CHECK ->
          "A check is 'if free', 'if population < N' or 'if resource > N'; 'and' joins the two kinds.";
      case DISENGAGE_OUTSIDE_MOVE ->
          "Only a move can disengage, as in 'move_to 1 0 if free else MESSAGE'.";
      case CHECK_OUT_OF_SEASON -> "Only season 2 has checks; use 'look_at' before you move.";
      case SPLITTING_OFF -> "This game has no splitting.";
      case NO_SUCH_POPULATION -> "You have no population with that number.";
      case NOT_A_NEIGHBOUR -> "That is no neighbour: DX and DY are -1, 0 or 1, and not both 0.";
      case BAD_WAIT -> "Waiting lasts 1 to " + Zerox.LONGEST_WAIT_TICKS + " ticks.";
      case AGENT_BLOCKED -> "Your last action is not paid off yet; your report says when it is.";
      case AGENT_DEAD -> "You have no population left.";
      case GAME_OVER -> "The game is over.";
    };
  }
}
