package dev.turnlog.projections.dwarfs;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.dwarfs.Dwarf;
import dev.turnlog.schemas.dwarfs.Errand;
import dev.turnlog.schemas.dwarfs.Purpose;
import dev.turnlog.schemas.dwarfs.SheetLine;
import dev.turnlog.schemas.dwarfs.Supplies;
import java.util.ArrayList;
import java.util.List;

/** How the game's things are written. */
final class Spelling {
  private Spelling() {}

  static String of(Supplies supplies) {
    return supplies.food() + "/" + supplies.iron() + "/" + supplies.gold();
  }

  static String of(SheetLine line) {
    return "Line " + line.number() + ", " + line.text();
  }

  /** Such as "15 food and 2 gold". */
  static String inWords(Supplies supplies) {
    List<String> parts = new ArrayList<>();
    if (supplies.food() > 0) parts.add(supplies.food() + " food");
    if (supplies.iron() > 0) parts.add(supplies.iron() + " iron");
    if (supplies.gold() > 0) parts.add(supplies.gold() + " gold");
    if (parts.isEmpty()) return "nothing";
    String last = parts.remove(parts.size() - 1);
    return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
  }

  /** A star marks the armed. */
  static String dwarfs(List<Dwarf> dwarfs) {
    return dwarfs.stream()
        .map(dwarf -> dwarf.name() + "(" + dwarf.number() + ")" + (dwarf.armed() ? "*" : ""))
        .collect(joining(" "));
  }

  static String caves(List<Integer> numbers) {
    return numbers.stream().map(number -> "C" + number).collect(joining(" "));
  }

  static String errand(Errand errand) {
    if (errand.purpose() == Purpose.ATTACK) return "to attack P" + errand.target();
    return "to join P" + errand.target() + cargo(errand);
  }

  /** Empty if there is none. */
  static String cargo(Errand errand) {
    return errand.cargo().equals(new Supplies(0, 0, 0)) ? "" : " with " + inWords(errand.cargo());
  }
}
