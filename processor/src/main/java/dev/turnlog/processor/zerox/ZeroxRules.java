package dev.turnlog.processor.zerox;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.processor.engine.Dice;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.List;
import java.util.Optional;

/** Zero X: feed, spread and fight, and be the biggest when time is up. */
public final class ZeroxRules implements Ruleset<ZeroxState> {
  private final Version version;

  /** Version 1. */
  public ZeroxRules() {
    this(Version.ONE);
  }

  ZeroxRules(Version version) {
    this.version = version;
  }

  @Override
  public List<Ruleset<?>> versions() {
    ZeroxRules two = new ZeroxRules(Version.TWO);
    return List.of(new ZeroxRules(Version.ONE), two, new Correctable<>(two, Reports::earned));
  }

  @Override
  public String name() {
    return Zerox.RULESET;
  }

  @Override
  public int version() {
    return version.number();
  }

  @Override
  public List<GameOption> options() {
    return WorldOptions.described();
  }

  @Override
  public ZeroxState initial() {
    return ZeroxState.INITIAL;
  }

  @Override
  public Optional<String> flawIn(ZeroxState state, Input input) {
    if (input instanceof CreateGame create) return flawIn(create);
    if (input instanceof Command command) {
      return command.player() <= state.seats().size()
          ? Optional.empty()
          : Optional.of("there is no player " + command.player());
    }
    if (input instanceof CloseTurn || input instanceof RehostTurn) {
      return state.over() ? Optional.of("the game is over") : Optional.empty();
    }
    if (input instanceof CorrectScore) return Correctable.needsUpgrade();
    return Optional.of("a game of zerox takes no " + input.getClass().getSimpleName());
  }

  private Optional<String> flawIn(CreateGame create) {
    try {
      int ticks = WorldOptions.ticks(version.read(create.settings()));
      return Limits.lackOfTurns(create.firstTurn(), ticks).filter(lack -> version.needsRoomToEnd());
    } catch (BadInputException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public List<Event> decide(ZeroxState state, Input input) {
    Draft draft = new Draft(state);
    if (input instanceof CreateGame create) {
      WorldSetup.run(draft, version.read(create.settings()), create.seed());
      Reports.run(draft, create.firstTurn() - 1);
    } else if (input instanceof Command command) {
      Ordering.take(draft, command);
    } else {
      int turn = ((CloseTurn) input).turn();
      Ticks.run(draft, new Dice(state.seed(), turn));
      Reports.run(draft, turn);
    }
    return draft.events();
  }

  @Override
  public ZeroxState evolve(ZeroxState state, Event event) {
    return state.after(event);
  }

  @Override
  public List<Ruleset.Table> tables(ZeroxState state) {
    return StateTables.of(state);
  }

  @Override
  public Codec<ZeroxState> stateCodec() {
    return StateLayout.CODEC;
  }
}
