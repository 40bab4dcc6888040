package dev.turnlog.projections.cactus.web;

import static java.util.stream.Collectors.joining;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.pages.Form;
import dev.turnlog.projections.randgen.Hiding;
import dev.turnlog.projections.randgen.Randgen;
import dev.turnlog.projections.randgen.RateOverrides;
import dev.turnlog.projections.randgen.Switch;
import dev.turnlog.projections.randgen.Tuning;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** RANDGEN's switches as a query gives them: {@code ?d=50&h=on} is {@code -d50 -h}. */
record AdviceSwitches(Form query) {
  /** The switches that take no number. */
  enum Flag {
    SWEEPS("h", "Hide from sensor sweeps"),
    BIOSCANS("b", "Hide from bioscans too"),
    THIN_DEPOSITS("ignore-thin-deposits", "Ignore deposits that cannot be mined out in time"),
    HAPPINESS("present-happiness", "Expect no growth from unhappy natives");

    private final String field;
    private final String meaning;

    Flag(String field, String meaning) {
      this.field = field;
      this.meaning = meaning;
    }

    String field() {
      return field;
    }

    String meaning() {
      return meaning;
    }
  }

  Randgen advise(ScoredTurn turn, int player) {
    Tuning usual = Tuning.DEFAULT;
    Hiding hiding = isOn(Flag.SWEEPS) ? Hiding.SENSOR_SWEEP : Hiding.NONE;
    return Randgen.of(
        turn,
        player,
        new Tuning(
            given(Switch.MINE_TURNS).orElse(usual.mineTurns()),
            given(Switch.GROWTH_TURNS).orElse(usual.growthTurns()),
            given(Switch.FEWER_MINES).orElse(usual.fewerMinesAbove()),
            given(Switch.FEWER_FACTORIES).orElse(usual.fewerFactoriesAbove()),
            given(Switch.SAFE_TAX).orElse(usual.safeTaxUpTo()),
            given(Switch.DEFENSE).orElse(usual.defense()),
            isOn(Flag.BIOSCANS) ? Hiding.BIOSCAN : hiding,
            given(Switch.SAFE_HAPPINESS),
            isOn(Flag.THIN_DEPOSITS),
            isOn(Flag.HAPPINESS)),
        new RateOverrides(
            given(Switch.MINING_RATE),
            given(Switch.TAX_RATE),
            given(Switch.INCOME_CAP),
            given(Switch.TRANSURANIUM)));
  }

  boolean isOn(Flag flag) {
    return query.fields().containsKey(flag.field)
        && !query.text(flag.field).matches("(?i)0|no|off|false");
  }

  /** Those that are given, for a link to the same advice. Call it only if they are valid. */
  String asQuery() {
    return Stream.concat(
            Stream.of(Switch.values())
                .filter(one -> given(one).isPresent())
                .map(one -> one.letter() + "=" + given(one).getAsInt()),
            Stream.of(Flag.values()).filter(this::isOn).map(flag -> flag.field + "=on"))
        .collect(joining("&"));
  }

  /** What holds if a switch is not given; empty if that is no number. */
  static String usual(Switch one) {
    Tuning usual = Tuning.DEFAULT;
    return switch (one) {
      case DEFENSE -> String.valueOf(usual.defense());
      case MINE_TURNS -> String.valueOf(usual.mineTurns());
      case GROWTH_TURNS -> String.valueOf(usual.growthTurns());
      case FEWER_MINES -> String.valueOf(usual.fewerMinesAbove());
      case FEWER_FACTORIES -> String.valueOf(usual.fewerFactoriesAbove());
      case SAFE_TAX -> String.valueOf(usual.safeTaxUpTo());
      case SAFE_HAPPINESS, MINING_RATE, TAX_RATE, INCOME_CAP, TRANSURANIUM -> "";
    };
  }

  private OptionalInt given(Switch one) {
    return one.checked(
        query.has(one.letter()) ? Integer.valueOf(query.number(one.letter())) : null);
  }
}
