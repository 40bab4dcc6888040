package dev.turnlog.projections.pages;

import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.site.GameDescription;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The pages that a game brings. A game without any gets its report as text, and a box for orders.
 */
public interface RulesetPages {
  /** One way for the game to end. */
  record Goal(String title, long reached, long needed, String caption) {}

  /**
   * What the game's public page shows besides the standings. Its names are for the seats that have
   * no other.
   */
  record Overview(IntFunction<String> playerNames, List<Goal> goals) {}

  /** A template's name, and what it shows. */
  record Page(String template, Object model) {}

  String ruleset();

  default Optional<Overview> overview(GameView view) {
    return Optional.empty();
  }

  /** How the game has ended, in a sentence, if the standings do not tell. */
  default Optional<String> result(GameView view, GameDescription game) {
    return Optional.empty();
  }

  /** Which of the rules has ended a game, in a sentence that anybody may read. */
  default Optional<String> howItEnded(GameView view) {
    return Optional.empty();
  }

  /** The template may wrap its parts in {@code pages/seat}, which shows what all games share. */
  default Page seatPage(SeatPage seat) {
    return seatPage(
        seat.view(), seat.player(), Optional.ofNullable(seat.query().fields().get("turn")));
  }

  /** For a page that needs no more than this. {@code turn} is the query parameter of that name. */
  default Page seatPage(GameView view, int player, Optional<String> turn) {
    return new Page("pages/textSeat", view);
  }

  /** The command that the page's order form stands for. */
  default String commandIn(Form form) {
    return form.lines("text");
  }

  /** Empty to send the command; otherwise the form comes back with this. */
  default Optional<OrderBox> review(GameView view, int player, String command, Form form) {
    return Optional.empty();
  }

  /** A command that was written for an earlier turn, as it should be offered for the open one. */
  default String carriedOver(String command, int openTurn) {
    return command;
  }

  /** A ledger line in a player's words; empty to leave out one that has no points. */
  default Optional<Posting> reworded(Posting posting) {
    return Optional.of(posting);
  }
}
