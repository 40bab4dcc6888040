package dev.turnlog.projections;

import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Bookkeeping;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.VoteEvent;
import java.util.List;
import java.util.Optional;

/** Puts one ruleset's entries into words. */
public interface Presenter extends Bookkeeping {
  @Override
  String ruleset();

  @Override
  Bookkeeper bookkeeper(int player);

  /** How many seats a game has. They are numbered from 1. */
  default int seats(GameSummary game) {
    return game.scores() == null
        ? 0
        : game.scores().standings().stream().mapToInt(Standing::player).max().orElse(0);
  }

  /**
   * What wins and ratings go by: an entry's standings, in which seats share a rank if only their
   * numbers part them.
   */
  default List<Standing> placesIn(Entry scoring, List<Standing> standings) {
    return standings;
  }

  /** The name of the game, as people know it. */
  default String title() {
    return ruleset();
  }

  /** What the game is, in a sentence, for a visitor, and for a host who is about to start one. */
  default String about() {
    return "";
  }

  /**
   * The public names of seats 1, 2 and so on, from the last entry that describes the game's world,
   * or else from its first. A seat that has none is empty, or left off the end.
   */
  default List<String> namesIn(Entry world) {
    return List.of();
  }

  /** What to call a seat that has neither a holder nor a name. */
  default String seatName(int player) {
    return "Seat " + player;
  }

  /**
   * Something in an entry that is about one player.
   *
   * @param command whether it is a command that came with a close
   * @param text goes on from the player's name, as "plants a cactus" does
   */
  record Detail(int player, boolean command, String text) {}

  /** For the log, beyond a command's answer and the scores. */
  default List<Detail> detailsOf(Entry entry) {
    return List.of();
  }

  /**
   * The count of the votes on ending the game, if these rules have any and the entry is a close.
   */
  default Optional<VoteEvent> voteIn(Entry entry) {
    return Optional.empty();
  }

  /** What a turn that a host program has run tells one player, as lines of text. */
  default List<String> messagesTo(TurnEntries turn, int player) {
    return List.of();
  }

  /** How to write commands. */
  default List<String> help() {
    return List.of();
  }

  /** A line beneath which a player can write the orders for the turn that an entry has opened. */
  default Optional<String> promptFor(Entry opening, int player) {
    return Optional.empty();
  }

  /** How to mend a command that these rules rejected, given the name of their reason. */
  default Optional<String> adviceOn(String rejection) {
    return Optional.empty();
  }

  /** A sentence on each line that has no effect, in a command that counts. */
  default List<String> skippedIn(Entry command) {
    return List.of();
  }
}
