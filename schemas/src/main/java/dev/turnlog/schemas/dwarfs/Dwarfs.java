package dev.turnlog.schemas.dwarfs;

import java.util.List;
import java.util.regex.Pattern;

/** The figures that the rules apply and the players are told. Journals depend on every one. */
public final class Dwarfs {
  public static final String RULESET = "dwarfs";
  public static final List<Integer> SEATS = List.of(1, 2);

  /** The owner of a fortress that is not there. */
  public static final int NOBODY = 0;

  public static final Supplies HARVEST_PER_DWARF = new Supplies(5, 4, 2);
  public static final Supplies LOAD_PER_DWARF = new Supplies(20, 10, 10);

  public static final int ARMS_IRON = 10;
  public static final int FORTRESS_IRON = 100;
  public static final int FORTRESS_POINTS = 10;
  public static final int RECRUIT_FOOD = 20;
  public static final int RECRUITS_PER_DAY = 2;

  public static final int NAME_CHARS = 40;

  /** Per sheet, not counting blank lines and comments. */
  public static final int ORDER_LINES = 200;

  private static final Pattern LIKE_ORDER =
      Pattern.compile(
          "(?i)[\\h*-]*+(?:[PD] ?\\d++(?:[a-z](?![a-z]{2})| [a-z] ?(?:[\\d\"“]|$))|[NTE] ?[\"“„«]|\\w?\\d{3}[a-z]\\d++\\h*+$)");

  private Dwarfs() {}

  /**
   * Whether a line is probably meant as an order, be it well formed or not. No rule depends on
   * this.
   */
  public static boolean looksLikeOrder(String line) {
    return LIKE_ORDER.matcher(line).lookingAt();
  }
}
