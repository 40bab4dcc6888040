package dev.turnlog.processor.dwarfs;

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
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsEvent;
import dev.turnlog.schemas.dwarfs.RenameOrder;
import dev.turnlog.schemas.dwarfs.Renamed;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetFault;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Swarming With Dwarfs: feed your platoons, dig for gold, and be the last kingdom in the caves. */
public final class DwarfsRules implements Ruleset<DwarfsState> {

  /** Whether orders may stand beneath the report's last line, as they may from version 3 on. */
  private final boolean readsReplies;

  public DwarfsRules() {
    this(false);
  }

  private DwarfsRules(boolean readsReplies) {
    this.readsReplies = readsReplies;
  }

  @Override
  public String name() {
    return Dwarfs.RULESET;
  }

  /** Taking corrections adds one. */
  @Override
  public int version() {
    return readsReplies ? 2 : 1;
  }

  @Override
  public List<Ruleset<?>> versions() {
    return List.of(
        this,
        new Correctable<>(this, Reports::earned),
        new Correctable<>(new DwarfsRules(true), Reports::earned));
  }

  @Override
  public List<GameOption> options() {
    return GameOptions.described();
  }

  @Override
  public DwarfsState initial() {
    return DwarfsState.INITIAL;
  }

  @Override
  public Optional<String> flawIn(DwarfsState state, Input input) {
    if (input instanceof CreateGame create) return GameOptions.flawIn(create.settings());
    if (input instanceof Command command) {
      return Dwarfs.SEATS.contains(command.player())
          ? Optional.empty()
          : Optional.of("there is no player " + command.player() + "; dwarfs has seats 1 and 2");
    }
    if (input instanceof CloseTurn || input instanceof RehostTurn)
      return state.ended() ? Optional.of("the game has ended") : Optional.empty();
    if (input instanceof CorrectScore) return Correctable.needsUpgrade();
    return Optional.of("a game of dwarfs takes no " + input.getClass().getSimpleName());
  }

  @Override
  public List<Event> decide(DwarfsState state, Input input) {
    Draft draft = new Draft(state);
    if (input instanceof CreateGame create) {
      draft.emit(Founding.of(create));
      Reports.publish(draft, create.firstTurn() - 1);
    } else if (input instanceof Command command) {
      receive(draft, command);
    } else {
      playDay(draft, ((CloseTurn) input).turn());
    }
    return draft.events();
  }

  private void receive(Draft draft, Command command) {
    TurnReport view = draft.state().report(command.player());
    if (draft.state().ended()) {
      draft.emit(OrderSheet.rejection(SheetFault.GAME_OVER, 0, view));
    } else if (view.kingdom().ruler().computer()) {
      draft.emit(OrderSheet.rejection(SheetFault.COMPUTER_SEAT, 0, view));
    } else {
      DwarfsEvent answer =
          OrderSheet.read(
              readsReplies ? SheetInMail.withPlainHead(command.text()) : command.text(), view);
      draft.emit(answer);
      if (answer instanceof SheetAccepted && draft.state().allSheetsIn())
        draft.emit(new OrdersComplete(command.turn()));
    }
  }

  /** The manual's steps, in its order. A player without a sheet gives no orders. */
  private static void playDay(Draft draft, int turn) {
    for (TurnReport view : draft.state().reports()) {
      if (view.kingdom().ruler().computer())
        draft.emit(OrderSheet.read(ComputerPlayer.sheet(view), view));
    }
    Dice dice = new Dice(draft.state().charter().seed(), turn);

    for (Given<RenameOrder> rename : draft.state().orders(RenameOrder.class))
      draft.emit(new Renamed(rename.player(), rename.order()));
    Dispatch.run(draft, dice);
    Missions.run(draft, dice);
    Set<String> moved = Movement.run(draft, dice);
    Set<String> fought = Combat.run(draft, dice);
    Work.run(draft, dice, moved, fought);
    Eating.run(draft);
    Reports.publish(draft, turn);
  }

  @Override
  public DwarfsState evolve(DwarfsState state, Event event) {
    return state.after(event);
  }

  @Override
  public List<Ruleset.Table> tables(DwarfsState state) {
    return StateTables.of(state);
  }

  @Override
  public Codec<DwarfsState> stateCodec() {
    return StateLayout.CODEC;
  }
}
