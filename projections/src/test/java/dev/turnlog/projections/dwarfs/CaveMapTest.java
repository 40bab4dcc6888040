package dev.turnlog.projections.dwarfs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.dwarfs.ChartedCave;
import dev.turnlog.schemas.dwarfs.Fate;
import dev.turnlog.schemas.dwarfs.Kingdom;
import dev.turnlog.schemas.dwarfs.Ruler;
import dev.turnlog.schemas.dwarfs.Supplies;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CaveMapTest {
  /** The rules' caves: twelve, with two to four exits each, of which a part has been explored. */
  @Test
  void noTwoCavesOverlapAndAllAreOnTheMap() {
    for (long seed = 0; seed < 300; seed++) {
      List<CaveMap.Spot> caves = CaveMap.of(explored(new Random(seed))).caves();
      for (CaveMap.Spot one : caves) {
        assertThat(List.of(one.x(), one.y()))
            .as("seed %s", seed)
            .allMatch(at -> at >= 30 && at <= CaveMap.SIZE - 30);
        assertThat(caves)
            .as("seed %s", seed)
            .allMatch(
                other ->
                    other.equals(one)
                        || Math.hypot(one.x() - other.x(), one.y() - other.y())
                            > 3 * CaveMap.RADIUS);
      }
    }
  }

  private static TurnReport explored(Random random) {
    List<Integer> ring = new ArrayList<>(IntStream.range(0, 12).boxed().toList());
    Collections.shuffle(ring, random);
    List<Set<Integer>> exits = Stream.<Set<Integer>>generate(TreeSet::new).limit(12).toList();
    for (int i = 0; i < 12 + random.nextInt(8); i++) {
      int from = ring.get(i % 12);
      int to = i < 12 ? ring.get((i + 1) % 12) : random.nextInt(12);
      if (from != to && exits.get(from).size() < 4 && exits.get(to).size() < 4) {
        exits.get(from).add(to);
        exits.get(to).add(from);
      }
    }
    Supplies none = new Supplies(0, 0, 0);
    List<ChartedCave> chart =
        ring.subList(0, 1 + random.nextInt(12)).stream()
            .map(cave -> new ChartedCave(cave, 1, List.copyOf(exits.get(cave)), none, none, 0))
            .toList();
    Kingdom kingdom = new Kingdom(new Ruler(1, "M1", "", "", false), "", "", "", 1);
    return new TurnReport(
        "B0", 1, 9, kingdom, 0, Fate.PLAYING, List.of(), List.of(), List.of(), chart, List.of());
  }
}
