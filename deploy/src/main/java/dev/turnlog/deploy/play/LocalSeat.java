package dev.turnlog.deploy.play;

import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.List;

/**
 * A seat of a game in this process, whose turn closes when its player is done.
 *
 * @param rivals move just before that
 */
public record LocalSeat(LocalGame game, int player, Bots rivals) implements PlayedSeat {
  public LocalSeat(LocalGame game, int player) {
    this(game, player, shown -> List.of());
  }

  /** Seat 1. The rivals are shown the turns so far, so a resumed game goes on as it would have. */
  public static LocalSeat against(Bots rivals, LocalGame game) {
    LocalSeat seat = new LocalSeat(game, 1, rivals);
    List<Entry> openings = seat.openings();
    openings.subList(0, openings.size() - 1).forEach(rivals::movesAfter);
    return seat;
  }

  @Override
  public List<Entry> openings() {
    return game.entries().stream()
        .map(SealedEntry::entry)
        .filter(entry -> entry.sequence() == 1 || entry.first(TurnClosed.class).isPresent())
        .toList();
  }

  @Override
  public Entry shown() {
    return game.shown();
  }

  @Override
  public List<Entry> commands() {
    return game.commandsOf(player);
  }

  @Override
  public Entry send(String text) {
    return game.send(player, text);
  }

  @Override
  public boolean closesByItself() {
    return false;
  }

  @Override
  public boolean takesNoMore() {
    return game.takesNoMoreFrom(player);
  }

  @Override
  public List<Entry> finishTurn(CloseCause cause) {
    rivals.movesAfter(game.shown()).forEach(move -> game.send(move.player(), move.text()));
    return List.of(game.closeTurn(cause));
  }
}
