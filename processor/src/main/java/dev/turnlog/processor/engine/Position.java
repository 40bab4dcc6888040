package dev.turnlog.processor.engine;

import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Input;
import java.util.List;
import java.util.Optional;

/** A state with the rules that understand it, so that the engine never names the state's type. */
record Position<S>(Ruleset<S> rules, S state) {

  static <S> Position<S> initial(Ruleset<S> rules) {
    return new Position<>(rules, rules.initial());
  }

  static <S> Position<S> decode(Ruleset<S> rules, byte[] state) {
    return new Position<>(rules, rules.stateCodec().decode(state));
  }

  List<Ruleset.Table> tables() {
    return rules.tables(state);
  }

  byte[] encodeState() {
    return rules.stateCodec().encode(state);
  }

  /** The same state under another version of the same rules. */
  Position<?> under(Ruleset<?> other) {
    try {
      return other.version() == rules.version() ? this : decode(other, encodeState());
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      throw new StateException(
          "version "
              + other.version()
              + " of the rules cannot take the game's state over: "
              + e.getMessage(),
          e);
    }
  }

  Optional<String> flawIn(Input input) {
    return rules.flawIn(state, input);
  }

  Input condense(Input input) {
    return rules.condense(state, input);
  }

  List<Event> decide(Input input, int openTurn) {
    return input instanceof CorrectScore correction
        ? rules.correct(state, correction, openTurn - 1)
        : rules.decide(state, input);
  }

  Position<S> evolve(List<Event> events) {
    S next = state;
    for (Event event : events) next = rules.evolve(next, event);
    return new Position<>(rules, next);
  }
}
