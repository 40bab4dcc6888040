package dev.turnlog.projections.query;

import dev.turnlog.processor.site.Person;
import dev.turnlog.processor.site.Site;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.AccessEnded;
import dev.turnlog.schemas.site.ActNoted;
import dev.turnlog.schemas.site.AnonymitySet;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.ClockStarted;
import dev.turnlog.schemas.site.EarlyCloseSet;
import dev.turnlog.schemas.site.GameDeleted;
import dev.turnlog.schemas.site.GameStates;
import dev.turnlog.schemas.site.HostSet;
import dev.turnlog.schemas.site.InvitationUsed;
import dev.turnlog.schemas.site.JournalOpened;
import dev.turnlog.schemas.site.JournalReaders;
import dev.turnlog.schemas.site.LossAccepted;
import dev.turnlog.schemas.site.MailSet;
import dev.turnlog.schemas.site.OutageCause;
import dev.turnlog.schemas.site.PersonDescribed;
import dev.turnlog.schemas.site.PersonErased;
import dev.turnlog.schemas.site.PersonInvited;
import dev.turnlog.schemas.site.PluginAwaited;
import dev.turnlog.schemas.site.RestoreBegun;
import dev.turnlog.schemas.site.RestoreDeclared;
import dev.turnlog.schemas.site.ScheduleSet;
import dev.turnlog.schemas.site.SeatDescription;
import dev.turnlog.schemas.site.SeatResigned;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SeatsOpened;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.SiteRestored;
import dev.turnlog.schemas.site.Spans;
import dev.turnlog.schemas.site.StandInSet;
import dev.turnlog.schemas.site.StartAwaited;
import dev.turnlog.schemas.site.StateSet;
import dev.turnlog.schemas.site.TimeLost;
import dev.turnlog.schemas.site.TimerSet;
import dev.turnlog.schemas.site.TitleSet;
import dev.turnlog.schemas.site.TokenWithdrawn;
import dev.turnlog.schemas.site.TurnLengthSet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The site's log in words. Names are looked up now, so an erased person's are gone from it too. */
public record SiteHistory(Site site) {
  /**
   * One change to the site.
   *
   * @param at as an ISO 8601 time
   * @param by "host", a person's name, "scorer NAME", "seat" for its token, or "site" for what it
   *     does unasked
   * @param game null if the change is about no game
   * @param what in words, which may change
   */
  public record Line(long entry, String at, String by, @Nullable String game, String what) {}

  /** {@code game} may be null, for the whole site. */
  public List<Line> last(int count, @Nullable String game) {
    Deque<Line> lines = new ArrayDeque<>();
    List<SiteEntry> entries = game == null ? site.entriesAfter(0) : site.historyOf(game);
    for (int i = entries.size() - 1; i >= 0 && lines.size() < count; i--) {
      SiteEntry entry = entries.get(i);
      for (int j = entry.events().size() - 1; j >= 0 && lines.size() < count; j--) {
        SiteEvent event = entry.events().get(j);
        String about =
            event instanceof SiteEvent.OfGame ofGame
                ? ofGame.game()
                : event instanceof ActNoted noted ? noted.game() : null;
        if (about != null && site.game(about).deleted()) {
          if (!(event instanceof GameDeleted)) continue;
          about = null; // it is gone from every list
        }
        if (game != null && !game.equals(about)) continue;
        lines.addFirst(
            new Line(
                entry.number(), time(entry.atEpochMillis()), author(entry), about, words(event)));
      }
    }
    return List.copyOf(lines);
  }

  private String author(SiteEntry entry) {
    if (entry.byPerson() != null)
      return Caller.named(entry.byPerson()).orElse(null) instanceof Caller.Scorer scorer
          ? "scorer " + scorer.name()
          : name(entry.byPerson());
    for (SiteEvent event : entry.events()) {
      if (event instanceof SeatResigned left && !left.byHost()) return Caller.SEAT;
      if (event instanceof TimeLost
          || event instanceof PluginAwaited
          || (event instanceof ClockStarted start && !start.byHost())) return "site";
    }
    return Caller.HOST;
  }

  private String words(SiteEvent event) {
    if (event instanceof StateSet set) return "The game is " + GameStates.name(set.state());
    if (event instanceof TitleSet set)
      return set.title().isEmpty() ? "The title is removed" : "The title is " + set.title();
    if (event instanceof AnonymitySet set)
      return set.anonymous() ? "Names are hidden" : "Names are shown";
    if (event instanceof JournalOpened opened)
      return opened.to() == JournalReaders.CLOSED
          ? "The journal is closed"
          : "Once it is finished, the journal is open to "
              + (opened.to() == JournalReaders.EVERYBODY ? "everybody" : "its players");
    if (event instanceof TurnLengthSet set)
      return set.seconds() == 0
          ? "Turns have no set length"
          : "A turn lasts " + Spans.spell(Duration.ofSeconds(set.seconds()));
    if (event instanceof TimerSet set) return words(set);
    if (event instanceof ScheduleSet set)
      return set.schedule().isEmpty()
          ? "The schedule is removed"
          : "The schedule is " + set.schedule();
    if (event instanceof EarlyCloseSet set)
      return set.early() ? "Complete orders close a turn" : "Complete orders do not close a turn";
    if (event instanceof StandInSet set)
      return set.afterTurns() == 0
          ? "No computer stands in"
          : "A computer stands in after " + Text.count(set.afterTurns(), "missed turn");
    if (event instanceof StartAwaited) return "No time runs until every seat is in";
    if (event instanceof ClockStarted) return "The clock is started";
    if (event instanceof PluginAwaited plugin)
      return plugin.awaited() ? "The game waits for its plug-in" : "The game has its plug-in again";
    if (event instanceof TimeLost lost)
      return "The time from %s to %s does not count: the %s was away"
          .formatted(
              time(lost.fromEpochMillis()),
              time(lost.untilEpochMillis()),
              lost.cause() == OutageCause.MAILBOX ? "mailbox" : "site");
    if (event instanceof SeatResigned left)
      return "The holder of seat " + left.player() + " has resigned";
    if (event instanceof SeatTaken seat)
      return "From turn %s, seat %s is %s".formatted(seat.fromTurn(), seat.player(), holder(seat));
    if (event instanceof PersonDescribed described)
      return name(described.person()) + " is added or changed";
    if (event instanceof PersonInvited invited) return name(invited.person()) + " is invited";
    if (event instanceof InvitationUsed used)
      return name(used.person()) + " has used the invitation";
    if (event instanceof MailSet set)
      return name(set.person()) + " has switched mail " + (set.on() ? "on" : "off");
    if (event instanceof HostSet set)
      return name(set.person()) + (set.host() ? " is a host" : " is no longer a host");
    if (event instanceof SeatsOpened opened)
      return opened.open()
          ? "People may take the empty seats"
          : "Only the host gives out the seats";
    if (event instanceof ActNoted noted)
      return (noted.person() == null ? "" : name(noted.person()) + " ") + noted.words();
    if (event instanceof GameDeleted) return "A game is deleted";
    if (event instanceof RestoreBegun) return "A restore has begun";
    if (event instanceof RestoreDeclared) return "The restore is declared to each game's players";
    if (event instanceof AccessEnded)
      return "All tokens, sessions and invitations are ended, and nobody is a named host";
    if (event instanceof LossAccepted loss)
      return "Kafka has lost the last changes on "
          + String.join(", ", loss.topics())
          + ", and the site goes on without them";
    if (event instanceof PersonErased) return "A person is erased";
    if (event instanceof SiteRestored restored)
      return "The backup of " + time(restored.backupEpochMillis()) + " is restored";
    return event instanceof TokenWithdrawn
        ? "A former holder's token is withdrawn"
        : event.getClass().getSimpleName();
  }

  private static String words(TimerSet timer) {
    if (timer.deadlineEpochMillis() != null)
      return (timer.lengthMillis() == null
              ? "The last turn had been played at "
              : "The open turn ends at ")
          + time(timer.deadlineEpochMillis());
    return timer.lengthMillis() == null
        ? "The open turn has no deadline"
        : "The open turn has " + Spans.spell(Duration.ofMillis(timer.lengthMillis())) + " left";
  }

  private String holder(SeatTaken seat) {
    if (seat.person() != null) return "held by " + name(seat.person());
    return seat.computer() ? "held by a computer" : "empty";
  }

  private String name(String key) {
    return site.people().withKey(key).map(Person::name).orElse(SeatDescription.ERASED);
  }

  private static String time(long epochMillis) {
    return Instant.ofEpochSecond(epochMillis / 1000).toString();
  }
}
