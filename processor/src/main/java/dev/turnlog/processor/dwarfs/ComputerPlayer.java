package dev.turnlog.processor.dwarfs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.dwarfs.ChartedCave;
import dev.turnlog.schemas.dwarfs.Dwarf;
import dev.turnlog.schemas.dwarfs.Platoon;
import dev.turnlog.schemas.dwarfs.Sighting;
import dev.turnlog.schemas.dwarfs.Supplies;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;

/**
 * The computer opponent. Like a person it has only its report, and it writes a sheet. Since the
 * rules call it, a change to how it plays is a new version of the rules.
 */
public final class ComputerPlayer {
  private static final int RESCUE_RANGE = 2;
  private static final int HUNGRY_DAYS = 4;

  /** What an unexplored cave is hoped to yield. */
  private static final Supplies UNEXPLORED = new Supplies(35, 30, 10);

  private final TurnReport view;

  /** The caves that platoons dealt with so far stay in or make for. They work best apart. */
  private final Set<Integer> claimed = new TreeSet<>();

  private ComputerPlayer(TurnReport view) {
    this.view = view;
  }

  /** A whole sheet for the turn after the report. */
  public static String sheet(TurnReport view) {
    return "Player "
        + view.kingdom().ruler().code()
        + "\nTurn "
        + (view.turn() + 1)
        + "\nStartCommands\n"
        + orders(view).stream().map(order -> order + "\n").collect(joining())
        + "EndCommands\n";
  }

  /** The order lines of that sheet. */
  public static List<String> orders(TurnReport view) {
    ComputerPlayer player = new ComputerPlayer(view);
    List<String> orders = new ArrayList<>();
    for (Platoon platoon : view.platoons()) orders.addAll(player.command(platoon));
    return orders;
  }

  private List<String> command(Platoon platoon) {
    List<Sighting> enemies = ReportQueries.enemiesIn(view, platoon.cave());
    if (!enemies.isEmpty()) return fight(platoon, enemies.get(0));
    SortedMap<Integer, List<Integer>> routes =
        Routes.from(platoon.cave(), cave -> ReportQueries.exits(view, cave));
    int goal = rescue(platoon, routes).orElseGet(() -> bestCave(platoon, routes));
    claimed.add(goal);
    if (goal != platoon.cave())
      return List.of("P" + platoon.id() + "M" + requireNonNull(routes.get(goal)).get(0));
    return ComputerChores.of(platoon, ReportQueries.charted(view, goal).orElseThrow(), daysLeft());
  }

  /** A life for a life is the best that the unarmed can get from a stronger, armed enemy. */
  private static List<String> fight(Platoon platoon, Sighting enemy) {
    List<Dwarf> unarmed = Lists.where(platoon.dwarfs(), dwarf -> !dwarf.armed());
    int strength = 2 * platoon.dwarfs().size() - unarmed.size();
    if (strength >= enemy.dwarfs() + enemy.armed()) return List.of();
    return unarmed.stream()
        .limit(Math.min(platoon.dwarfs().size() - 1, enemy.armed()))
        .map(dwarf -> "D" + dwarf.number() + "K" + enemy.platoon())
        .toList();
  }

  private Optional<Integer> rescue(Platoon platoon, SortedMap<Integer, List<Integer>> routes) {
    if (hungry(platoon) || Amounts.excess(platoon).gold() > 0) return Optional.empty();
    return routes.entrySet().stream()
        .filter(route -> route.getValue().size() <= RESCUE_RANGE)
        .map(Map.Entry::getKey)
        .filter(cave -> !ReportQueries.enemiesIn(view, cave).isEmpty())
        .findFirst();
  }

  private int bestCave(Platoon platoon, SortedMap<Integer, List<Integer>> routes) {
    if (guardsHoard(platoon)) return platoon.cave();
    int best = platoon.cave();
    int bestAppeal = 0;
    for (Map.Entry<Integer, List<Integer>> route : routes.entrySet()) {
      int cave = route.getKey();
      int distance = route.getValue().size();
      if (claimed.contains(cave) || distance >= daysLeft() || (distance > 0 && occupied(cave)))
        continue;
      int appeal = 100 * worth(platoon, cave) / (2 + distance);
      if (appeal > bestAppeal) {
        best = cave;
        bestAppeal = appeal;
      }
    }
    return best;
  }

  /** Gold that cannot be carried is worth sitting on while there is food, or the end is near. */
  private boolean guardsHoard(Platoon platoon) {
    int excess = Amounts.excess(platoon).gold();
    int size = platoon.dwarfs().size();
    boolean fed = !hungry(platoon) || harvestIn(platoon.cave()).food() >= size;
    return excess > 0 && (fed || daysLeft() < Math.min(size, excess));
  }

  /**
   * Without food nothing else matters. With it, gold counts most, and what lies about is a gift.
   */
  private int worth(Platoon platoon, int cave) {
    Supplies harvest = harvestIn(cave);
    Supplies lying =
        ReportQueries.charted(view, cave).map(ChartedCave::stock).orElse(Amounts.NOTHING);
    if (hungry(platoon)) return harvest.food() + lying.food() / 10;
    return harvest.food() / 5 + 2 * harvest.gold() + lying.gold() / 5;
  }

  private Supplies harvestIn(int cave) {
    return ReportQueries.charted(view, cave).map(ChartedCave::harvest).orElse(UNEXPLORED);
  }

  private boolean occupied(int cave) {
    return view.platoons().stream().anyMatch(platoon -> platoon.cave() == cave);
  }

  /** Hunger takes one dwarf a day, so it can be ignored in the last days. */
  private boolean hungry(Platoon platoon) {
    int size = platoon.dwarfs().size();
    return platoon.stock().food() < HUNGRY_DAYS * size && daysLeft() > size / 2;
  }

  private int daysLeft() {
    return view.lastTurn() - view.turn();
  }
}
