package dev.turnlog.projections.dwarfs;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.projections.pages.Form;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One kind of order to a platoon, as the form's fields show it and as a line of the sheet. */
enum PlatoonField {
  NAME("N\"(.*)\""),
  MISSION("([JKC])(\\d{1,6})(?:([FIG])(\\d{1,6}))?(P\\d{1,6})"),
  MOVE("MC?(\\d{1,6})"),
  FOOD("F(\\d{1,6})"),
  IRON("I(\\d{1,6})"),
  GOLD("G(\\d{1,6})"),
  ARM("A(\\d{1,6})"),
  FORTRESS("B"),
  RECRUIT("R(\\d{1,6})");

  private final Pattern syntax;

  PlatoonField(String order) {
    syntax = Pattern.compile("(?i)" + order + "\\h*+(?:#.*)?");
  }

  /** Several lines of such a kind add up. Of the others, the fields show the last line. */
  boolean isCount() {
    return EnumSet.of(FOOD, IRON, GOLD, ARM, RECRUIT).contains(this);
  }

  Optional<MatchResult> match(String platoon, String line) {
    String text = line.strip();
    if (!text.regionMatches(true, 0, platoon, 0, platoon.length())) return Optional.empty();
    Matcher order = syntax.matcher(text.substring(platoon.length()));
    return order.matches() ? Optional.of(order) : Optional.empty();
  }

  /** The values of this kind's fields, by their names. */
  Map<String, String> valuesIn(String platoon, List<String> sheet) {
    List<MatchResult> orders =
        sheet.stream().flatMap(line -> match(platoon, line).stream()).toList();
    if (orders.isEmpty()) return Map.of();
    MatchResult last = orders.get(orders.size() - 1);
    if (this == MISSION)
      return Map.of(
          platoon + "-errand",
              (last.group(1).toUpperCase(Locale.ROOT).replace('C', 'J') + last.group(5))
                  .toUpperCase(Locale.ROOT),
          platoon + "-party", last.group(2),
          platoon + "-cargo", requireNonNullElse(last.group(3), "F").toUpperCase(Locale.ROOT),
          platoon + "-load", requireNonNullElse(last.group(4), ""));
    return Map.of(
        nameFor(platoon),
        isCount()
            ? String.valueOf(
                orders.stream().mapToInt(order -> Integer.parseInt(order.group(1))).sum())
            : this == FORTRESS ? "on" : last.group(1));
  }

  /** Empty if the fields give no order. The rules judge the line, so nothing is checked here. */
  String lineIn(String platoon, Form form) {
    String value = form.text(nameFor(platoon));
    if (value.isEmpty() || (isCount() && value.matches("0+"))) return "";
    return platoon
        + switch (this) {
          case NAME -> "N\"" + value.replace('"', '\'') + "\"";
          case MISSION -> mission(name -> form.text(platoon + "-" + name));
          case FORTRESS -> "B";
          default -> name().charAt(0) + value;
        };
  }

  String nameFor(String platoon) {
    return platoon + "-" + (this == MISSION ? "errand" : name().toLowerCase(Locale.ROOT));
  }

  /** An errand is J or K, and then its target. */
  private static String mission(UnaryOperator<String> field) {
    String verb = field.apply("errand").substring(0, 1);
    String target = field.apply("errand").substring(1);
    String party = field.apply("party").isEmpty() ? "1" : field.apply("party");
    return verb.equals("J") && !field.apply("load").matches("0*")
        ? "C" + party + field.apply("cargo") + field.apply("load") + target
        : verb + party + target;
  }
}
