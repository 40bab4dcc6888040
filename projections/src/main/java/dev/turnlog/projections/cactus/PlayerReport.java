package dev.turnlog.projections.cactus;

import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Holding;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreRow;
import dev.turnlog.schemas.cactus.UtilRecord;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One player's report of one turn. It is built from what the rules show that player and from their
 * own colonies, never by striking secrets from the host's view.
 *
 * @param proof for {@code turnlog audit --expect}
 * @param status null for a player who is not active, and gets none
 * @param messages each as its lines
 */
public record PlayerReport(
    String game,
    int turn,
    int player,
    String empire,
    @Nullable String proof,
    @Nullable Status status,
    List<Site> cactuses,
    List<Colony> colonies,
    List<List<String>> messages) {

  /** The player's figures after the turn, and after any correction of it. */
  public record Status(
      int score,
      long change,
      int rank,
      int owned,
      int ownedChange,
      int built,
      boolean votesYes,
      int voteWeight) {
    private static Status of(ScoredTurn turn, PlayerStatus own) {
      ScoreRow row = own.row();
      return new Status(
          row.score(),
          turn.scoreChange(row.player()),
          turn.scoreTable().rows().indexOf(row) + 1,
          row.owned(),
          turn.ownedChange(row),
          row.built(),
          own.votesYes(),
          turn.voteWeight(row));
    }
  }

  /** A cactus or stump that the player built or holds. */
  public record Site(int planet, String name, Holding holding) {}

  public static PlayerReport of(ScoredTurn turn, int player) {
    Optional<PlayerStatus> own = statusOf(turn, player);
    return new PlayerReport(
        turn.closing().game(),
        turn.number(),
        player,
        turn.empireName(player),
        own.isPresent() ? turn.number() + ":" + turn.proof() : null,
        own.map(status -> Status.of(turn, status)).orElse(null),
        own.stream()
            .flatMap(o -> o.inventory().stream())
            .map(item -> new Site(item.planet(), turn.planetName(item.planet()), item.holding()))
            .toList(),
        turn.input().colonies().stream().filter(colony -> colony.owner() == player).toList(),
        Messages.of(turn).stream()
            .filter(message -> message.receiver() == player)
            .map(Message::lines)
            .toList());
  }

  /** The records to append to the player's utilN.dat; none for a player who is not active. */
  public static byte[] utilDat(ScoredTurn turn, int player) {
    return statusOf(turn, player)
        .map(status -> UtilRecord.utilDat(turn.scoreTable(), status, turn.rulesVersion()))
        .orElse(new byte[0]);
  }

  private static Optional<PlayerStatus> statusOf(ScoredTurn turn, int player) {
    return turn.statuses().stream().filter(status -> status.row().player() == player).findFirst();
  }
}
