package dev.turnlog.projections.cactus.web;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.pages.SeatPage;
import dev.turnlog.projections.randgen.PlanetAdvice;
import dev.turnlog.schemas.BadInputException;
import java.util.List;

/**
 * RANDGEN's advice for one player after one turn.
 *
 * @param error what is wrong with the switches, in which case there is no advice; else empty
 */
record AdvicePage(int turn, AdviceSwitches switches, List<PlanetAdvice> planets, String error) {
  static AdvicePage of(SeatPage seat) {
    String shown = seat.turn() == null ? "latest" : String.valueOf(seat.turn().shown());
    ScoredTurn turn = ScoredTurns.named(seat.view(), shown, seat.player());
    AdviceSwitches switches = new AdviceSwitches(seat.query());
    try {
      return new AdvicePage(
          turn.number(), switches, switches.advise(turn, seat.player()).planets(), "");
    } catch (BadInputException e) {
      return new AdvicePage(turn.number(), switches, List.of(), String.valueOf(e.getMessage()));
    }
  }
}
