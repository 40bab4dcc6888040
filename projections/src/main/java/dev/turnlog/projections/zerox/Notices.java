package dev.turnlog.projections.zerox;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.zerox.AgentEvent;
import dev.turnlog.schemas.zerox.AttackedEvent;
import dev.turnlog.schemas.zerox.DisengagedEvent;
import dev.turnlog.schemas.zerox.FieldSeen;
import dev.turnlog.schemas.zerox.FoughtEvent;
import dev.turnlog.schemas.zerox.LapsedEvent;
import dev.turnlog.schemas.zerox.LookedEvent;
import dev.turnlog.schemas.zerox.LossCause;
import dev.turnlog.schemas.zerox.LostEvent;
import dev.turnlog.schemas.zerox.Notice;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Puts what happened to an agent into words. */
final class Notices {
  private Notices() {}

  static List<String> lines(Notice notice) {
    List<String> lines = new ArrayList<>(List.of(sentence(notice)));
    if (notice.event() instanceof LookedEvent look) lines.addAll(table(look.fields()));
    return lines;
  }

  static String sentence(Notice notice) {
    return "Tick %s: population %s %s"
        .formatted(notice.tick(), notice.event().population(), predicate(notice.event()));
  }

  private static String predicate(AgentEvent event) {
    if (event instanceof AttackedEvent attack)
      return "was attacked by " + attack.attacker() + " and lost " + attack.damage() + ".";
    if (event instanceof FoughtEvent fight) {
      return "attacked "
          + fight.defender()
          + " and lost "
          + fight.damage()
          + "; the defender lost "
          + fight.damageDone()
          + (fight.destroyed() ? " and died." : ".");
    }
    if (event instanceof DisengagedEvent halt) {
      FieldSeen target = halt.target();
      return "disengaged from "
          + target.dx()
          + " "
          + target.dy()
          + " ("
          + content(target)
          + ")"
          + (halt.message().isEmpty() ? "." : ": " + Text.printable(halt.message()));
    }
    if (event instanceof LostEvent lost)
      return lost.cause() == LossCause.HUNGER ? "starved." : "died in combat.";
    if (event instanceof LapsedEvent lapsed) {
      return switch (lapsed.cause()) {
        case POPULATION_DEAD -> "died before it could act.";
        case TOO_SMALL_TO_SPLIT -> "was too small to divide.";
        case NO_TARGET -> "had no free field for its half.";
      };
    }
    return "saw (resource, then agent:size):";
  }

  /** A look covers a square, so its fields make as many rows as columns. */
  private static List<String> table(List<FieldSeen> fields) {
    int side = (int) Math.sqrt(fields.size());
    List<String> rows =
        new ArrayList<>(List.of(row("", fields.subList(0, side), field -> "dx " + field.dx())));
    for (int first = 0; first < fields.size(); first += side) {
      rows.add(
          row(
              "dy " + fields.get(first).dy(),
              fields.subList(first, first + side),
              Notices::content));
    }
    return rows;
  }

  private static String row(
      String label, List<FieldSeen> fields, Function<FieldSeen, String> cell) {
    return Stream.concat(
            Stream.of(String.format(Locale.ROOT, "  %-6s", label)),
            fields.stream().map(field -> String.format(Locale.ROOT, "%-15s", cell.apply(field))))
        .collect(joining(" | "))
        .stripTrailing();
  }

  private static String content(FieldSeen field) {
    return field.resource()
        + " "
        + (field.holder() == Zerox.NOBODY
            ? "free"
            : Zerox.codeName(field.holder()) + ":" + field.size());
  }
}
