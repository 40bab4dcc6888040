package dev.turnlog.processor.site;

import dev.turnlog.schemas.site.AnonymitySet;
import dev.turnlog.schemas.site.ClockStarted;
import dev.turnlog.schemas.site.GameDeleted;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.JournalOpened;
import dev.turnlog.schemas.site.JournalReaders;
import dev.turnlog.schemas.site.PluginAwaited;
import dev.turnlog.schemas.site.SeatResigned;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SeatsOpened;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.StartAwaited;
import dev.turnlog.schemas.site.StateSet;
import dev.turnlog.schemas.site.TimeLost;
import dev.turnlog.schemas.site.TimerSet;
import dev.turnlog.schemas.site.TitleSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the site's log says of one game.
 *
 * @param lastEntry the last site entry about it; 0 if there is none
 * @param revision the last in which somebody has changed its play. Opening its journal does not
 *     count, nor the date of a turn played elsewhere, nor what the site notes of its clock
 * @param open whether people may take its empty seats themselves
 * @param state as the host has set it; see {@link GameStatus#state} for the one that holds
 * @param seatings every change of every seat's holder, oldest first
 * @param resigned the seats that their last holders have left
 */
public record GameFacts(
    long lastEntry,
    long revision,
    String title,
    boolean anonymous,
    boolean open,
    JournalReaders journal,
    GameState state,
    boolean deleted,
    ClockFacts clock,
    List<SeatTaken> seatings,
    Set<Integer> resigned) {
  public static final GameFacts NONE =
      new GameFacts(
          0,
          0,
          "",
          false,
          false,
          JournalReaders.CLOSED,
          GameState.RUNNING,
          false,
          ClockFacts.NONE,
          List.of(),
          Set.of());

  /** Oldest first, so the last is in force. */
  public List<SeatTaken> seatingsOf(int player) {
    return seatings.stream().filter(seating -> seating.player() == player).toList();
  }

  public Optional<SeatTaken> seating(int player) {
    return seatingsOf(player).stream().reduce((earlier, later) -> later);
  }

  public boolean isComputer(int player) {
    return seating(player).filter(SeatTaken::computer).isPresent();
  }

  /** Whether a seat is still without a substitute since that person resigned from it. */
  public boolean hasResigned(String person, int player) {
    List<SeatTaken> all = seatingsOf(player);
    return resigned.contains(player)
        && all.size() > 1
        && person.equals(all.get(all.size() - 2).person());
  }

  GameFacts after(SiteEntry entry, SiteEvent.OfGame event) {
    return new GameFacts(
        entry.number(),
        keepsRevision(event) ? revision : entry.number(),
        event instanceof TitleSet set ? set.title() : title,
        event instanceof AnonymitySet set ? set.anonymous() : anonymous,
        event instanceof SeatsOpened opened ? opened.open() : open,
        event instanceof JournalOpened opened ? opened.to() : journal,
        event instanceof StateSet set ? set.state() : state,
        deleted || event instanceof GameDeleted,
        clock.after(event, entry.atEpochMillis()),
        event instanceof SeatTaken seating
            ? Stream.concat(seatings.stream(), Stream.of(seating)).toList()
            : seatings,
        resignedAfter(event));
  }

  private static boolean keepsRevision(SiteEvent event) {
    return event instanceof JournalOpened
        || event instanceof StartAwaited
        || event instanceof ClockStarted
        || event instanceof TimeLost
        || event instanceof PluginAwaited
        || (event instanceof TimerSet end
            && end.lengthMillis() == null
            && end.deadlineEpochMillis() != null);
  }

  private Set<Integer> resignedAfter(SiteEvent event) {
    Set<Integer> next = new HashSet<>(resigned);
    if (event instanceof SeatTaken seating) next.remove(seating.player());
    if (event instanceof SeatResigned left) next.add(left.player());
    return Set.copyOf(next);
  }
}
