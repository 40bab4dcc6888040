package dev.turnlog.projections.randgen;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Cactus;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of randmax.ini, known by its form: what marks a section or a comment is unknown. */
record RandmaxLine(String text, String ending) {
  private static final int MAX_LINES = 10_000;
  private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(\r{0,2}\n|\r|\\z)");
  private static final Pattern ORDERS =
      Pattern.compile(
          "(?<indent>\\h*+)(?<id>\\d{1,3})\\h++(?<orders>[a-zA-Z][^;#]*+).*", Pattern.DOTALL);
  private static final Pattern SETTING =
      Pattern.compile("(?i)\\h*+(cda(\\h|$)|(nt[%sxh]|ct[sx]|m[nc]t)\\h*+\\d)");
  private static final Pattern BLANKS = Pattern.compile("\\h+");
  private static final Pattern FACTORY_LIMIT = Pattern.compile("f\\d+");

  static List<RandmaxLine> split(String text) {
    if (text.lines().count() > MAX_LINES)
      throw new BadInputException("randmax.ini: more than the limit of " + MAX_LINES + " lines");
    return LINE.matcher(text)
        .results()
        .filter(line -> !line.group().isEmpty())
        .map(line -> new RandmaxLine(line.group(1), line.group(2)))
        .toList();
  }

  /** Present for a planet's line, and for the fallback line of planet 0. */
  Optional<Orders> orders() {
    Matcher line = ORDERS.matcher(text);
    if (!line.matches() || Integer.parseInt(line.group("id")) > Cactus.PLANETS)
      return Optional.empty();
    String orders = line.group("orders").stripTrailing();
    return Optional.of(
        new Orders(
            line.group("indent"),
            Integer.parseInt(line.group("id")),
            List.of(BLANKS.split(orders.toLowerCase(Locale.ROOT))),
            text.substring(line.start("orders") + orders.length())));
  }

  boolean isSetting() {
    return SETTING.matcher(text).lookingAt();
  }

  /** The orders on a line, between what is the player's own: the indent and a trailing remark. */
  record Orders(String indent, int planet, List<String> words, String remark) {

    /** Hiding puts a numbered f on a line too, but then a bare one follows. */
    boolean frozen() {
      return !words.contains("f") && words.stream().anyMatch(FACTORY_LIMIT.asMatchPredicate());
    }

    boolean say(PlanetAdvice advice) {
      return words.equals(BLANKS.splitAsStream(advice.line()).skip(1).toList());
    }

    String replacedBy(PlanetAdvice advice) {
      return indent + advice.line() + remark;
    }
  }
}
