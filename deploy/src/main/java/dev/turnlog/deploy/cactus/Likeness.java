package dev.turnlog.deploy.cactus;

import static java.util.stream.Collectors.toMap;

import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import java.util.List;
import java.util.Map;

/** The signs by which the files of two games are told apart. */
public final class Likeness {
  private Likeness() {}

  /** Some add-ons move or remove a few planets, and a host may rename them. */
  public static boolean isOtherMap(List<Star> known, List<Star> found) {
    Map<Integer, Star> charted = known.stream().collect(toMap(Star::planet, star -> star));
    int common = 0;
    int alike = 0;
    for (Star star : found) {
      Star twin = charted.get(star.planet());
      if (twin == null) continue;
      common++;
      if (twin.x() == star.x() && twin.y() == star.y()) alike++;
    }
    return 2 * alike < common;
  }

  /** {@code strictly} makes one planet in other hands enough; otherwise most must be. */
  public static boolean hasOtherOwners(Snapshot known, List<Colony> found, boolean strictly) {
    long then = known.owners().stream().filter(Cactus::isPlayer).count();
    long alike =
        found.stream()
            .filter(colony -> known.owners().get(colony.planet() - 1) == colony.owner())
            .count();
    return strictly
        ? alike < Math.max(then, found.size())
        : 2 * alike < Math.min(then, found.size());
  }
}
