package dev.turnlog.projections.store;

import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A hosted game's entries as one seat may know them, for players that are programs. Each is made
 * anew from what the seat is shown, so it holds no seed and no hash of the real chain.
 */
public final class SeatEntries {
  private SeatEntries() {}

  /** The openings that count, and the seat's commands for the open turn, after a sequence. */
  public static Stream<SealedEntry> after(
      GameView game, int player, long sequence, boolean nameless) {
    EntryFormat format = game.format();
    return Stream.concat(
        game.openingsAfter(sequence)
            .map(opening -> opening(format, opening.entry(), player, nameless)),
        game.openTurn()
            .filter(entry -> entry.sequence() > sequence && isCommandOf(entry, player))
            .map(entry -> command(format, entry)));
  }

  /** Empty unless that entry is a command of the seat's. */
  public static Optional<SealedEntry> command(GameView game, int player, long sequence) {
    return game.journalAfter(sequence - 1)
        .findFirst()
        .filter(found -> isCommandOf(found.entry(), player))
        .map(found -> command(found.format(), found.entry()));
  }

  /** The creation too is given as a close, that of the turn before the first. */
  public static SealedEntry opening(SealedEntry sealed, int player) {
    return opening(sealed.format(), sealed.entry(), player, false);
  }

  public static Entry opening(EntryFormat format, Entry whole, int player) {
    return opening(format, whole, player, false).entry();
  }

  private static SealedEntry opening(
      EntryFormat format, Entry entry, int player, boolean nameless) {
    StandingsPublished standings = entry.first(StandingsPublished.class).orElseThrow();
    List<Event> events = new ArrayList<>(entry.all(TurnRehosted.class));
    HostedPresenter presenter = (HostedPresenter) Presenters.of(format.ruleset());
    presenter
        .privateView(entry, player)
        .ifPresent(view -> events.add(nameless ? presenter.nameless(view) : view));
    events.add(standings);
    events.add(new TurnClosed(standings.turn()));
    return format.seal(
        Entry.NO_HASH,
        entry.game(),
        entry.sequence(),
        new CloseTurn(standings.turn(), CloseCause.HOST),
        events);
  }

  /**
   * The entry that the reports after a turn are made from, with the standings as the host's
   * corrections have left them. It is whole, and so for no player's eyes.
   */
  public static Optional<Entry> reportAfter(GameView game, int turn) {
    return game.standings(turn)
        .map(
            scores -> {
              Entry opening = game.closeOf(turn).orElseGet(() -> game.entry(1).entry());
              if (opening.sequence() == scores.sequence()) return opening;
              Event corrected = new StandingsPublished(turn, scores.standings(), scores.ended());
              List<Event> events =
                  opening.events().stream()
                      .map(event -> event instanceof StandingsPublished ? corrected : event)
                      .toList();
              return game.format()
                  .seal(Entry.NO_HASH, opening.game(), opening.sequence(), opening.input(), events)
                  .entry();
            });
  }

  /** What the rules have thrown could quote anybody's secrets. */
  private static SealedEntry command(EntryFormat format, Entry entry) {
    List<Event> answer =
        entry.first(GameSuspended.class).isPresent()
            ? List.of(new GameSuspended(""))
            : entry.events();
    return format.seal(Entry.NO_HASH, entry.game(), entry.sequence(), entry.input(), answer);
  }

  private static boolean isCommandOf(Entry entry, int player) {
    return entry.input() instanceof Command command && command.player() == player;
  }
}
