package dev.turnlog.processor.raiders;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.processor.engine.Dice;
import dev.turnlog.processor.engine.Ruleset;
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
import dev.turnlog.schemas.raiders.PauseReason;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.ScenarioChosen;
import java.util.List;
import java.util.Optional;

/** Waves of Raiders: one commander defends colonies. A turn is one run of the simulation. */
public final class RaidersRules implements Ruleset<Sector> {
  private final Version version;

  /** Version 1. */
  public RaidersRules() {
    this(Version.ONE);
  }

  RaidersRules(Version version) {
    this.version = version;
  }

  @Override
  public List<Ruleset<?>> versions() {
    RaidersRules two = new RaidersRules(Version.TWO);
    return List.of(new RaidersRules(Version.ONE), two, new Correctable<>(two, Reports::earned));
  }

  @Override
  public String name() {
    return Raiders.RULESET;
  }

  @Override
  public int version() {
    return version.number();
  }

  @Override
  public List<GameOption> options() {
    return ScenarioOptions.described();
  }

  @Override
  public Sector initial() {
    return Sector.EMPTY;
  }

  @Override
  public Optional<String> flawIn(Sector sector, Input input) {
    if (input instanceof CreateGame create) {
      return ScenarioOptions.flawIn(create.settings())
          .or(
              () ->
                  Limits.lackOfTurns(create.firstTurn(), Raiders.LAST_HOUR)
                      .filter(lack -> version.needsRoomToEnd()));
    }
    if (input instanceof Command command) {
      return command.player() == Raiders.COMMANDER
          ? Optional.empty()
          : Optional.of("there is no player " + command.player() + "; raiders has one seat");
    }
    if (input instanceof CloseTurn || input instanceof RehostTurn) {
      return sector.progress().ended() ? Optional.of("the game is over") : Optional.empty();
    }
    if (input instanceof CorrectScore) return Correctable.needsUpgrade();
    return Optional.of("raiders takes no " + input.getClass().getSimpleName());
  }

  @Override
  public List<Event> decide(Sector sector, Input input) {
    if (input instanceof Command command) return Orders.decide(sector, command);
    Draft draft = new Draft(sector);
    if (input instanceof CreateGame create) {
      draft.emit(new ScenarioChosen(ScenarioOptions.scenario(create.settings()), create.seed()));
      Campaign.open(draft, new Dice(create.seed(), 0));
      Reports.publish(
          draft,
          create.firstTurn() - 1,
          List.of(PauseReason.NEW_WAVE, PauseReason.SHIP_WITHOUT_ORDERS));
    } else {
      int turn = ((CloseTurn) input).turn();
      List<PauseReason> pauses = Simulation.run(draft, new Dice(sector.seed(), turn), version);
      Reports.publish(draft, turn, pauses);
    }
    return draft.events();
  }

  @Override
  public Sector evolve(Sector sector, Event event) {
    return sector.after(event);
  }

  @Override
  public List<Ruleset.Table> tables(Sector state) {
    return StateTables.of(state);
  }

  @Override
  public Codec<Sector> stateCodec() {
    return StateLayout.CODEC;
  }
}
