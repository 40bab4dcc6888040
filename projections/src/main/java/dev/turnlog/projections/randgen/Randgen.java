package dev.turnlog.projections.randgen;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Cactus;
import java.util.List;
import java.util.OptionalInt;

/**
 * One player's advice after a turn, from their own planets alone.
 *
 * @param newIni the text of a ready randmax.ini
 */
public record Randgen(List<PlanetAdvice> planets, String newIni) {

  public static Randgen of(ScoredTurn turn, int player) {
    OptionalInt none = OptionalInt.empty();
    return of(turn, player, Tuning.DEFAULT, new RateOverrides(none, none, none, none));
  }

  public static Randgen of(ScoredTurn turn, int player, Tuning tuning, RateOverrides rates) {
    if (!Cactus.isPlayer(player)) throw new BadInputException("players are numbered 1 to 11");
    Advisor advisor = new Advisor(rates.applyTo(turn.galaxy()), player, tuning);
    List<PlanetAdvice> planets =
        turn.input().colonies().stream()
            .filter(colony -> colony.owner() == player)
            .map(advisor::advise)
            .toList();
    return new Randgen(planets, NewIni.text(turn.galaxy(), List.of(player), planets));
  }

  /** The file, as it should be downloaded. */
  public byte[] randmaxIni() {
    return newIni.getBytes(US_ASCII);
  }
}
