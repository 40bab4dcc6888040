package dev.turnlog.processor.dwarfs;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.dwarfs.Dwarf;
import dev.turnlog.schemas.dwarfs.Errand;
import dev.turnlog.schemas.dwarfs.Kingdom;
import dev.turnlog.schemas.dwarfs.Ruler;
import dev.turnlog.schemas.dwarfs.Supplies;
import java.util.List;
import java.util.stream.Stream;

/** The caves' state, for an auditor. */
final class StateTables {
  record Side(
      int player,
      String code,
      String name,
      boolean computer,
      String character,
      String title,
      String empire) {}

  record Troop(String id, int player, String name, int cave, int dwarfs, Supplies stock) {}

  record Party(int player, String origin, int cave, int dwarfs, Errand errand) {}

  /** {@code platoon} is empty for a dwarf on a mission. */
  record Member(int player, String platoon, int number, String name, boolean armed) {}

  record Order(int player, int line, String text) {}

  private StateTables() {}

  static List<Ruleset.Table> of(DwarfsState state) {
    Underworld world = state.world();
    return List.of(
        new Ruleset.Table("charter", List.of(state.charter())),
        new Ruleset.Table("kingdoms", world.kingdoms().stream().map(StateTables::sideOf).toList()),
        new Ruleset.Table("caves", world.caves()),
        new Ruleset.Table(
            "platoons",
            world.platoons().stream()
                .map(
                    one ->
                        new Troop(
                            one.id(),
                            one.player(),
                            one.name(),
                            one.cave(),
                            one.dwarfs().size(),
                            one.stock()))
                .toList()),
        new Ruleset.Table(
            "missions",
            world.missions().stream()
                .map(
                    one ->
                        new Party(
                            one.player(),
                            one.origin(),
                            one.cave(),
                            one.dwarfs().size(),
                            one.errand()))
                .toList()),
        new Ruleset.Table(
            "dwarfs",
            Stream.concat(
                    world.platoons().stream()
                        .flatMap(one -> members(one.player(), one.id(), one.dwarfs())),
                    world.missions().stream()
                        .flatMap(one -> members(one.player(), "", one.dwarfs())))
                .toList()),
        new Ruleset.Table(
            "orders",
            state.sheets().stream()
                .flatMap(
                    sheet ->
                        sheet.orders().stream()
                            .map(
                                order ->
                                    new Order(
                                        sheet.player(),
                                        order.line().number(),
                                        order.line().text())))
                .toList()));
  }

  private static Stream<Member> members(int player, String platoon, List<Dwarf> dwarfs) {
    return dwarfs.stream()
        .map(dwarf -> new Member(player, platoon, dwarf.number(), dwarf.name(), dwarf.armed()));
  }

  private static Side sideOf(Kingdom kingdom) {
    Ruler ruler = kingdom.ruler();
    return new Side(
        ruler.player(),
        ruler.code(),
        ruler.name(),
        ruler.computer(),
        kingdom.character(),
        kingdom.title(),
        kingdom.empire());
  }
}
