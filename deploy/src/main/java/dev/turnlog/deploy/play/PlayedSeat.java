package dev.turnlog.deploy.play;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.StandingsPublished;
import java.util.List;

/** One seat of a game, as its player at a terminal deals with it: here, or on a site. */
public interface PlayedSeat {
  int player();

  default String name() {
    return "Player " + player();
  }

  /** The entries that opened the turns so far, oldest first. */
  List<Entry> openings();

  /** The last of those. */
  Entry shown();

  /** The entries of the seat's commands in the open turn. */
  List<Entry> commands();

  /** Returns the command's entry. Throws {@link BadInputException} if it is refused. */
  Entry send(String text);

  /** Whether a command that completes the orders ends the turn, even if the player is not done. */
  boolean closesByItself();

  /** Says that the player is done. Returns the openings that follow, once there is one. */
  List<Entry> finishTurn(CloseCause cause);

  default boolean ended() {
    return shown().first(StandingsPublished.class).orElseThrow().ended();
  }

  /** Then the referee refuses even the command that would end the turn, and only a close helps. */
  default boolean takesNoMore() {
    return commands().size() >= Limits.COMMANDS_PER_TURN;
  }
}
