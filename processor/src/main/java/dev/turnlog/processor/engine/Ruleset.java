package dev.turnlog.processor.engine;

import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.avro.Codec;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One version of one game's rules. Every method is a pure function, and a state is immutable.
 *
 * @param <S> the state of a game
 */
public interface Ruleset<S> {

  String name();

  /** A released version decides every input the same way forever. */
  int version();

  /** Every released version of these rules, oldest first. */
  default List<Ruleset<?>> versions() {
    return List.of(this);
  }

  /**
   * Whether a running game moves to the newest version with its next turn, and need not be asked.
   */
  default boolean upgradesByItself() {
    return false;
  }

  /** The settings that a new game takes, for a form. */
  default List<GameOption> options() {
    return List.of();
  }

  S initial();

  /** Why an input makes no sense for this game. A player's mistake is no flaw: it is an event. */
  Optional<String> flawIn(S state, Input input);

  /** The input as the journal should hold it: without what the state already knows. */
  default Input condense(S state, Input input) {
    return input;
  }

  /** What follows from a flawless input. A rehost arrives as a plain close of the earlier state. */
  List<Event> decide(S state, Input input);

  /** What follows from a flawless correction, for rules whose state does not know the last turn. */
  default List<Event> correct(S state, CorrectScore correction, int lastTurn) {
    return decide(state, correction);
  }

  /** The only maker of state. It is also shown the engine's own events. */
  S evolve(S state, Event event);

  /** What an entry tells the world besides its scores, which the engine announces. */
  default List<Announcement> announce(Entry entry) {
    return List.of();
  }

  /** An announcement as an earlier release worded it, which a stored topic may hold instead. */
  default Announcement formerWordingOf(Announcement announcement) {
    return announcement;
  }

  /** The input as it would have been under other settings, for a what-if. */
  default Input vary(Input input, List<Setting> overrides) {
    if (!(input instanceof CreateGame create)) return input;
    List<Setting> settings = Stream.concat(create.settings().stream(), overrides.stream()).toList();
    return new CreateGame(
        create.ruleset(),
        create.rulesVersion(),
        create.entryFormat(),
        settings,
        create.seed(),
        create.firstTurn(),
        create.turnSeconds());
  }

  /** A part of a state, as rows of one record type. */
  record Table(String name, List<? extends Record> rows) {}

  /** All of a state, hidden or not, for an auditor. */
  default List<Table> tables(S state) {
    return List.of();
  }

  /** How a service stores a state. It must also read what every older version stored. */
  Codec<S> stateCodec();
}
