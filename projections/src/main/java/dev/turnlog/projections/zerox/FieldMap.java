package dev.turnlog.projections.zerox;

import static java.util.stream.Collectors.toMap;

import dev.turnlog.schemas.zerox.OwnPopulation;
import dev.turnlog.schemas.zerox.agent.Population;
import dev.turnlog.schemas.zerox.agent.Senses;
import dev.turnlog.schemas.zerox.agent.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A square of fields as an agent remembers them.
 *
 * @param side the fields along each side
 */
record FieldMap(int side, List<Cell> cells) {
  /** The map is drawn in units of which a field has this many. */
  static final int CELL = 50;

  /** More fields than this side by side leave no room for their figures on a phone. */
  private static final int READABLE = 8;

  private static final int POOR = 6000;
  private static final int RICH = 12_000;

  /** The names are classes of the style sheet. */
  enum Kind {
    UNSEEN,
    POOR,
    FAIR,
    RICH,
    MINE,
    RIVAL
  }

  /** {@code population} is the number of the agent's own there, or else 0. */
  record Cell(
      int column,
      int row,
      Kind kind,
      String holder,
      String size,
      String food,
      int population,
      boolean chosen) {}

  static List<FieldMap> of(Senses senses, Optional<OwnPopulation> chosen) {
    FieldMap whole = from(senses, 0, 0, senses.worldSize(), chosen);
    if (whole.isReadable() || chosen.isEmpty()) return List.of(whole);
    int reach = (READABLE - 1) / 2;
    return List.of(
        from(senses, chosen.get().x() - reach, chosen.get().y() - reach, 2 * reach + 1, chosen),
        whole);
  }

  boolean isReadable() {
    return side <= READABLE;
  }

  /** Such as 12k. */
  static String shortened(int number) {
    return number < 10_000 ? String.valueOf(number) : number / 1000 + "k";
  }

  private static FieldMap from(
      Senses senses, int west, int north, int side, Optional<OwnPopulation> chosen) {
    int world = senses.worldSize();
    Map<Integer, Integer> own =
        senses.populations().stream()
            .collect(toMap(one -> one.y() * world + one.x(), Population::number));
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        int x = Math.floorMod(west + column, world);
        int y = Math.floorMod(north + row, world);
        int population = own.getOrDefault(y * world + x, 0);
        Sighting seen = senses.recall(x, y).orElse(null);
        cells.add(
            seen == null
                ? new Cell(column, row, Kind.UNSEEN, "", "", "", 0, false)
                : new Cell(
                    column,
                    row,
                    population > 0 ? Kind.MINE : kindOf(seen),
                    population > 0 ? "#" + population : seen.holder(),
                    seen.hasNoPopulation() ? "" : shortened(seen.size()),
                    shortened(seen.resource()),
                    population,
                    chosen.filter(actor -> actor.number() == population).isPresent()));
      }
    }
    return new FieldMap(side, cells);
  }

  private static Kind kindOf(Sighting seen) {
    if (!seen.hasNoPopulation()) return Kind.RIVAL;
    if (seen.resource() < POOR) return Kind.POOR;
    return seen.resource() < RICH ? Kind.FAIR : Kind.RICH;
  }
}
