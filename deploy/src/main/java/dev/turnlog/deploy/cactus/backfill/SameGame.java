package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.deploy.cactus.Likeness;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Snapshot;
import java.util.Optional;

/** Keeps the backups of two games, or of two histories of one, out of one journal. */
final class SameGame {
  /** In no more turns than this do most planets of one game change hands. */
  private static final int TURNS_OF_LIKE_OWNERS = 5;

  private SameGame() {}

  /** A game can be renamed, and lose most of its planets, but then its scores still follow. */
  static void require(SavedTurn earlier, SavedTurn later, boolean follows) {
    if (Likeness.isOtherMap(earlier.stars(), later.stars()))
      throw twoGames(earlier.end(), later.end(), "it has another map");
    if (follows) return;
    requireName(earlier.end(), later.end());
    if (later.number() <= earlier.number() + TURNS_OF_LIKE_OWNERS
        && Likeness.hasOtherOwners(earlier.result().state(), later.close().colonies(), false))
      throw twoGames(
          earlier.end(),
          later.end(),
          "most planets have other owners, and its scores do not follow");
  }

  /** For a backup from before a turn, which should hold what the turn before has left. */
  static void requireSameTurn(SavedTurn earlier, SavedState start) {
    Snapshot left = earlier.result().state();
    Optional<Snapshot> found =
        start.state().filter(state -> state.turn() == left.turn() && !state.equals(left));
    if (found.isEmpty()) return;
    requireName(earlier.end(), start);
    if (!found.get().owners().equals(left.owners()))
      throw twoGames(earlier.end(), start, "its planets have other owners in turn " + left.turn());
  }

  static void requireName(SavedState earlier, SavedState later) {
    if (!earlier.gameName().equals(later.gameName()))
      throw twoGames(
          earlier,
          later,
          "its GameName is "
              + Text.quote(later.gameName())
              + ", not "
              + Text.quote(earlier.gameName()));
  }

  static BadInputException twoGames(SavedState earlier, SavedState later, String sign) {
    return new BadInputException(
        "%s is of another game than %s: %s; keep each game's backups in a folder of its own"
            .formatted(later.backup(), earlier.backup().getFileName(), sign));
  }
}
