package dev.turnlog.projections.randgen;

import dev.turnlog.schemas.BadInputException;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The switches of RANDGEN that take a number and change the advice. */
public enum Switch {
  DEFENSE('d', 0, 999, "Defense posts; 0 for no order"),
  MINE_TURNS('o', 1, 999, "Turns in which to mine a planet out"),
  GROWTH_TURNS('g', 0, 999, "Turns of growth before natives are judged"),
  FEWER_MINES('r', 0, 999, "Reduce mines if 1% of native tax is worth more than"),
  FEWER_FACTORIES('i', 0, 999, "Limit factories if 1% of native tax is worth more than"),
  SAFE_TAX('s', 0, 100, "Prefer safe tax to growth up to this safe rate"),
  SAFE_HAPPINESS('v', 0, 100, "Always safe-tax natives, at this happiness"),
  MINING_RATE('m', 1, 999, "Mining rate, in place of the game's"),
  TAX_RATE('t', 0, 999, "Tax rate, in place of the game's"),
  INCOME_CAP('u', 0, 99_999, "Most that a planet pays, in place of the game's"),
  TRANSURANIUM('x', 0, 100, "Transuranium rate, in place of the game's");

  private final char letter;
  private final int lowest;
  private final int highest;
  private final String meaning;

  Switch(char letter, int lowest, int highest, String meaning) {
    this.letter = letter;
    this.lowest = lowest;
    this.highest = highest;
    this.meaning = meaning;
  }

  public String letter() {
    return String.valueOf(letter);
  }

  public String meaning() {
    return meaning;
  }

  /** Empty for no value. Throws {@link BadInputException} for one that is out of range. */
  public OptionalInt checked(@Nullable Integer value) {
    if (value == null) return OptionalInt.empty();
    if (value < lowest || value > highest)
      throw new BadInputException(
          "-" + letter + " must be from " + lowest + " to " + highest + ", not " + value);
    return OptionalInt.of(value);
  }
}
