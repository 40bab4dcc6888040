package dev.turnlog.schemas.cactus;

import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What a player's orders would come to, if the next turn changed no planet and no setting.
 *
 * @param ordered by planet, the builds that are ordered and not cancelled
 * @param further by planet, one more build on each other planet of the player's
 * @param votesYes the vote that would stand
 * @param voteBar why that yes vote would not count; null if it would
 */
public record Outlook(
    SortedMap<Integer, Build> ordered,
    SortedMap<Integer, Build> further,
    boolean votesYes,
    @Nullable VoteBar voteBar) {
  /** What one build would come to. */
  public sealed interface Build {}

  /** A cactus would grow, for so many points. */
  public record Planted(long cost) implements Build {}

  /** None would. */
  public record Hindered(BuildFailed failure) implements Build {}
}
