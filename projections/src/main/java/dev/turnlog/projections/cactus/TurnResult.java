package dev.turnlog.projections.cactus;

import static java.util.stream.Collectors.toMap;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Tally;
import dev.turnlog.schemas.Voting;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Planting;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.VotesTallied;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What turnlog, or the original add-on, has made of a turn.
 *
 * @param votes null if they are not known, or do not count
 * @param ended null if it is not known
 */
public record TurnResult(Snapshot state, @Nullable Votes votes, @Nullable Boolean ended) {
  private static final Pattern VOTES_IN_ID = Pattern.compile("_votes_(-?\\d{1,5})_of_(-?\\d{1,5})");
  private static final String GOES_ON = "_goes_on";

  /** The yes votes that counted, and all votes. */
  public record Votes(int yes, int total) {
    @Override
    public String toString() {
      return yes + " of " + total;
    }
  }

  public static TurnResult of(Snapshot state) {
    return new TurnResult(state, null, null);
  }

  /** Empty for an entry that leaves the state as it is. */
  public static Optional<TurnResult> in(Entry entry) {
    if (entry.input() instanceof AdoptSnapshot adoption)
      return Cactus.stateLeftBy(entry).map(state -> withVerdictIn(adoption.id(), state));
    Tally tally = entry.first(VotesTallied.class).map(VotesTallied::tally).orElse(null);
    if (tally == null) return Cactus.stateLeftBy(entry).map(TurnResult::of);
    return Optional.of(
        new TurnResult(
            Cactus.stateLeftBy(entry).orElseThrow(),
            tally.voting() == Voting.DISABLED ? null : new Votes(tally.yes(), tally.total()),
            entry.first(StandingsPublished.class).orElseThrow().ended()));
  }

  /** cactus.hst holds neither the tally nor the end, so the adoption's id does. */
  public AdoptSnapshot adoption(String id, List<Integer> activePlayers) {
    String verdict =
        (votes == null ? "" : "_votes_" + votes.yes() + "_of_" + votes.total())
            + (ended == null ? "" : ended ? Shadowing.ENDED : GOES_ON);
    return new AdoptSnapshot(id + verdict, state.turn(), activePlayers, state);
  }

  /** Each point in which this, the original's result, differs from turnlog's, in words. */
  public List<String> differencesFrom(TurnResult ours) {
    List<String> found = new ArrayList<>();
    for (int player = 1; player <= Cactus.PLAYERS; player++) {
      Account theirs = state.accounts().get(player - 1);
      Account own = ours.state.accounts().get(player - 1);
      compare("player " + player + "'s score", theirs.score(), own.score(), found);
      compare("player " + player + "'s cactuses owned", theirs.owned(), own.owned(), found);
      compare("player " + player + "'s cactuses built", theirs.built(), own.built(), found);
      compare(
          "player " + player + "'s vote",
          yesOrNo(theirs.votesYes()),
          yesOrNo(own.votesYes()),
          found);
    }
    Map<Integer, String> theirPlantings = plantings();
    Map<Integer, String> ownPlantings = ours.plantings();
    for (int planet = 1; planet <= Cactus.PLANETS; planet++) {
      compare(
          "planet " + planet,
          theirPlantings.getOrDefault(planet, "nothing"),
          ownPlantings.getOrDefault(planet, "nothing"),
          found);
      compare("planet " + planet + "'s owner", ownerOf(planet), ours.ownerOf(planet), found);
    }
    compare("the votes to end", votes, ours.votes, found);
    compare("the game's end", yesOrNo(ended), yesOrNo(ours.ended), found);
    return found;
  }

  private static TurnResult withVerdictIn(String id, Snapshot state) {
    Matcher votes = VOTES_IN_ID.matcher(id);
    return new TurnResult(
        state,
        votes.find()
            ? new Votes(Integer.parseInt(votes.group(1)), Integer.parseInt(votes.group(2)))
            : null,
        (id.endsWith(Shadowing.ENDED) || id.endsWith(GOES_ON))
            ? Boolean.valueOf(id.endsWith(Shadowing.ENDED))
            : null);
  }

  private static void compare(
      String what, @Nullable Object theirs, @Nullable Object ours, List<String> found) {
    if (theirs != null && ours != null && !theirs.equals(ours))
      found.add(what + ": the original has " + theirs + ", turnlog " + ours);
  }

  private Map<Integer, String> plantings() {
    return state.plantings().stream()
        .collect(
            toMap(
                Planting::planet,
                planting ->
                    (planting.stump() ? "a stump" : "a cactus")
                        + " of player "
                        + planting.builder()));
  }

  private String ownerOf(int planet) {
    int owner = state.owners().get(planet - 1);
    return owner == Cactus.NOBODY ? "nobody" : "player " + owner;
  }

  private static @Nullable String yesOrNo(@Nullable Boolean answer) {
    return answer == null ? null : answer ? "yes" : "no";
  }
}
