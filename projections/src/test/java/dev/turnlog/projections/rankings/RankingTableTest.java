package dev.turnlog.projections.rankings;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.turnlog.projections.rankings.RankingTable.RankedPerson;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.site.SeatTaken;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A game is written as its seats, best first. A seat is its holders, oldest first, each for one
 * turn: a person, "pc" or "-" for nobody.
 */
class RankingTableTest {
  private static final double WIN = 3.44;
  private static final double LOSS = -1.83;

  @ParameterizedTest
  @CsvSource({
    "ann bob, ann=WIN bob=LOSS",
    "ann - - -, ann=0",
    "ann pc pc, ann=0",
    "pc ann pc bob -, ann=WIN bob=LOSS",
    "ann bob ann, ann=WIN bob=LOSS",
    "ann bob>eve, ann=WIN bob=LOSS eve=0",
    "bob>eve ann, eve=WIN ann=LOSS bob=LOSS",
    "bob>pc ann, ann=WIN bob=LOSS",
    "bob>- ann, ann=WIN bob=LOSS",
    "ann bob>eve>bob, ann=WIN bob=LOSS",
    "ann bob>eve>dan, ann=WIN bob=LOSS dan=0",
    "ann ->eve, ann=0 eve=0",
    "ann pc>eve, ann=0 eve=0",
    "pc>eve ann, ann=0 eve=WIN",
    "bob>- ann>ann>-, ann=0 bob=LOSS"
  })
  void whoGainsAndWhoLoses(String seats, String expected) {
    Map<String, Double> ratings = ratingsBy(List.of(game(1, seats)));

    assertThat(ratings).hasSize(expected.split(" ", -1).length);
    for (String one : expected.split(" ", -1))
      assertThat(ratings.get(one.substring(0, 3)))
          .as(one)
          .isCloseTo(one.endsWith("WIN") ? WIN : one.endsWith("LOSS") ? LOSS : 0, within(0.005));
  }

  @Test
  void aGameAgainstComputersIsPlayedAndScoredAndNotWon() {
    assertThat(linesBy(List.of(game(1, "ann pc"), game(2, "pc - bob"))))
        .extracting(
            RankedPerson::person, RankedPerson::played, RankedPerson::won, RankedPerson::best)
        .containsExactly(tuple("ann", 1, 0, 10L), tuple("bob", 1, 0, 8L));
  }

  /** A seating is SEAT:TURN:HOLDER, and those after the bar are made once the game is over. */
  @ParameterizedTest
  @CsvSource({
    "1:1:eve 1:1:ann |, ann=PLAYER",
    "1:81:bob 1:81:- |, bob=LEFT",
    "1:81:bob 1:81:eve |, eve=SUBSTITUTE bob=LEFT",
    "1:81:bob 2:81:ann 1:81:ann 2:81:bob |, ann=PLAYER bob=PLAYER",
    "1:1:ann 2:60:eve |, ann=PLAYER eve=SUBSTITUTE",
    "1:1:ann | 2:90:bob, ann=PLAYER bob=PLAYER",
    "1:1:bob 1:9:- | 1:90:bob, bob=LEFT",
    "1:1:bob 1:9:- | 1:90:eve, bob=LEFT"
  })
  void whoHasPlayed(String history, String expected) {
    List<List<SeatTaken>> halves =
        Stream.of(history.split("\\|", -1))
            .map(
                half ->
                    Stream.of(half.split(" ", -1))
                        .filter(one -> !one.isEmpty())
                        .map(one -> one.split(":", -1))
                        .map(
                            one ->
                                seating(Integer.parseInt(one[0]), Integer.parseInt(one[1]), one[2]))
                        .toList())
            .toList();

    assertThat(Parts.of(halves.get(0), halves.get(1), List.of()))
        .extracting(part -> part.key() + "=" + part.role())
        .containsExactly(expected.split(" ", -1));
  }

  @Test
  void overRandomSeasonsHelpingCostsNothingLeavingEscapesNothingAndOnlyPeopleCount() {
    for (int seed = 0; seed < 100; seed++) {
      Random chance = new Random(seed);
      List<FinishedGame> season = new ArrayList<>();
      for (int time = 0; time < 20; time++) season.add(game(time, String.join(" ", field(chance))));
      List<String> last = field(chance);
      Map<String, Double> before = ratingsBy(season);
      Map<String, Double> stayed = ratingsAfter(season, last);

      int seat = chance.nextInt(last.size());
      String leaver = last.get(seat);
      for (String heir : List.of("sub", "pc", "-")) {
        List<String> changed = new ArrayList<>(last);
        changed.set(seat, leaver + ">" + heir);
        Map<String, Double> left = ratingsAfter(season, changed);
        assertThat(left.get(leaver))
            .as("seed %s", seed)
            .isLessThanOrEqualTo(
                Math.min(stayed.get(leaver), before.getOrDefault(leaver, 0.0)) + 1e-9);
        assertThat(left.getOrDefault("sub", 0.0)).as("seed %s", seed).isNotNegative();
      }

      List<String> padded = new ArrayList<>(last);
      for (String filler : List.of("pc", "-", "pc"))
        padded.add(chance.nextInt(padded.size() + 1), filler);
      assertThat(ratingsAfter(season, padded)).as("seed %s", seed).isEqualTo(stayed);

      Collections.shuffle(season, chance);
      assertThat(ratingsBy(season)).as("seed %s, in another order", seed).isEqualTo(before);
      before.remove("p00");
      assertThat(ratingsBy(season.stream().map(game -> without("p00", game)).toList()))
          .as("seed %s, after an erasure", seed)
          .isEqualTo(before);
    }
  }

  @Test
  void aTableThatIsReadAfterEachChangeEqualsOneThatIsMadeAtOnce() {
    for (int seed = 0; seed < 50; seed++) {
      Random chance = new Random(seed);
      RankingTable kept = new RankingTable();
      Map<String, FinishedGame> games = new HashMap<>();
      for (int step = 0; step < 40; step++) {
        boolean isPast = chance.nextInt(5) == 0;
        FinishedGame game =
            game(
                isPast ? chance.nextInt(2 * step + 1) : 2 * step,
                String.join(" ", field(chance).subList(0, 1 + step % 2)));
        if (chance.nextInt(10) == 0) games.remove(game.game());
        else games.put(game.game(), game);
        kept.note(game.game(), Optional.ofNullable(games.get(game.game())));
        if (chance.nextInt(4) == 0) continue;

        List<RankedPerson> all = linesBy(List.copyOf(games.values()));
        assertThat(kept.lines(0, 99).people()).as("seed %s, step %s", seed, step).isEqualTo(all);
        assertThat(kept.lines(2, 3).people()).isEqualTo(all.stream().skip(2).limit(3).toList());
        assertThat(kept.lines(2, 3).next()).isEqualTo(all.size() > 5 ? 5 : null);
        for (RankedPerson line : all) assertThat(kept.lineOf(line.person())).contains(line);
      }
    }
  }

  private static List<RankedPerson> linesBy(List<FinishedGame> games) {
    RankingTable table = new RankingTable();
    games.forEach(game -> table.note(game.game(), Optional.of(game)));
    return table.lines(0, Integer.MAX_VALUE).people();
  }

  private static List<String> field(Random chance) {
    List<String> people = new ArrayList<>(IntStream.range(0, 9).mapToObj(i -> "p0" + i).toList());
    Collections.shuffle(people, chance);
    return people.subList(0, 2 + chance.nextInt(7));
  }

  private static Map<String, Double> ratingsAfter(List<FinishedGame> season, List<String> seats) {
    return ratingsBy(
        Stream.concat(season.stream(), Stream.of(game(99, String.join(" ", seats)))).toList());
  }

  private static Map<String, Double> ratingsBy(List<FinishedGame> games) {
    return new HashMap<>(
        linesBy(games).stream().collect(toMap(RankedPerson::person, RankedPerson::rating)));
  }

  private static FinishedGame game(long time, String bestFirst) {
    List<SeatTaken> seatings = new ArrayList<>();
    List<Standing> places = new ArrayList<>();
    for (String seat : bestFirst.split(" ", -1)) {
      int player = places.size() + 1;
      places.add(new Standing(player, 11 - player, 0, player));
      String[] holders = seat.split(">", -1);
      for (int i = 0; i < holders.length; i++) seatings.add(seating(player, i + 1, holders[i]));
    }
    List<Part> parts = Parts.of(seatings, List.of(), places);
    return new FinishedGame(
        "g" + time,
        "dwarfs",
        "",
        time,
        places.size(),
        parts,
        parts.stream()
            .collect(toMap(Part::key, part -> new FinishedGame.Named(part.key(), part.key()))));
  }

  private static SeatTaken seating(int player, int turn, String holder) {
    return new SeatTaken(
        "g", player, turn, holder.length() == 3 ? holder : null, holder.equals("pc"));
  }

  private static FinishedGame without(String erased, FinishedGame game) {
    Map<String, FinishedGame.Named> people = new HashMap<>(game.people());
    people.remove(erased);
    return new FinishedGame(
        game.game(),
        game.ruleset(),
        game.heading(),
        game.atEpochMillis(),
        game.seats(),
        game.parts(),
        people);
  }
}
