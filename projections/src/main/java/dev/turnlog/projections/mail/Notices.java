package dev.turnlog.projections.mail;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Site;
import dev.turnlog.processor.site.TimeLeft;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.ClockStarted;
import dev.turnlog.schemas.site.EarlyCloseSet;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.MailedSeat;
import dev.turnlog.schemas.site.Notable;
import dev.turnlog.schemas.site.PluginAwaited;
import dev.turnlog.schemas.site.ScheduleSet;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.Spans;
import dev.turnlog.schemas.site.StandInSet;
import dev.turnlog.schemas.site.StateSet;
import dev.turnlog.schemas.site.TimeLost;
import dev.turnlog.schemas.site.TimerSet;
import dev.turnlog.schemas.site.TurnLengthSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The changes to one player's time or score that they have not been told of. Those of a minute go
 * into one letter.
 */
record Notices(GameStatus game, Site site, int player, MailedSeat told) {
  private static final Duration GATHERING = Duration.ofMinutes(1);

  /** An older change is from a time without mail. */
  private static final Duration STALE = Duration.ofDays(7);

  private record Change(long atEpochMillis, String subject, String sentence) {}

  /** Empty if there is nothing to tell. That needs no store. */
  OptionalLong dueEpochMillis() {
    if (told.toldSiteEntry() < 0) return OptionalLong.of(0);
    LongStream times =
        LongStream.concat(
            siteChanges().stream().mapToLong(Change::atEpochMillis),
            notables().mapToLong(Notable::atEpochMillis));
    return times.min().stream()
        .map(first -> Math.min(first + GATHERING.toMillis(), latestAfter(first)))
        .findAny();
  }

  /** The subject and then the sentences; none if nothing is left to tell. */
  List<String> words(GameView view, long nowEpochMillis) {
    if (told.toldSiteEntry() < 0) return List.of();
    List<Change> changes =
        Stream.concat(siteChanges().stream(), journalChanges(view))
            .filter(change -> change.atEpochMillis() > nowEpochMillis - STALE.toMillis())
            .toList();
    List<String> subjects = changes.stream().map(Change::subject).distinct().toList();
    List<String> words = new ArrayList<>();
    if (!changes.isEmpty()) words.add(subjects.size() == 1 ? subjects.get(0) : "several changes");
    for (Change change : changes)
      if (!words.get(words.size() - 1).equals(change.sentence())) words.add(change.sentence());
    return words;
  }

  /** A deadline that the host has brought very near is told while there is time to act. */
  private long latestAfter(long firstEpochMillis) {
    return game.clock()
        .ownTimer()
        .filter(
            timer ->
                timer.setEpochMillis() >= firstEpochMillis && timer.deadlineEpochMillis() != null)
        .map(timer -> timer.setEpochMillis() + requireNonNullElse(timer.lengthMillis(), 0L) / 2)
        .orElse(Long.MAX_VALUE);
  }

  private List<Change> siteChanges() {
    if (game.isOver() || told.toldSiteEntry() >= game.facts().lastEntry()) return List.of();
    List<Change> changes = new ArrayList<>();
    for (SiteEntry entry : site.entriesAbout(game.game())) {
      if (entry.number() <= told.toldSiteEntry() || entry.number() > game.facts().lastEntry())
        continue;
      for (SiteEvent event : entry.events()) changeBy(event, entry).ifPresent(changes::add);
    }
    return changes;
  }

  private Optional<Change> changeBy(SiteEvent event, SiteEntry entry) {
    BiFunction<String, String, Optional<Change>> change =
        (subject, sentence) -> Optional.of(new Change(entry.atEpochMillis(), subject, sentence));
    String pace = "its turns are timed anew";
    if (event instanceof StateSet set && set.state() == GameState.PAUSED)
      return change.apply("the game is paused", "The host has paused the game.");
    if (event instanceof StateSet set && set.state() == GameState.RUNNING)
      return change.apply(
          "the game goes on", "The host has ended the pause, and the game goes on.");
    if (Backup.isRestoreNote(site.entry(entry.number())))
      return event instanceof TimerSet set
              && set.deadlineEpochMillis() == null
              && set.opening() == game.turn().opening()
              && game.deadlineEpochMillis().isPresent()
          ? change.apply(
              "the deadline has moved",
              "The site has been restored from a backup, and the time since then is given back. Send any orders again that you sent after it.")
          : Optional.empty();
    if (event instanceof TimerSet set
        && set.opening() == game.turn().opening()
        && set.lengthMillis() != null
        && set.deadlineEpochMillis() != null)
      return change.apply("the deadline has moved", "The host has moved the deadline.");
    if (event instanceof TimerSet set
        && set.lengthMillis() == null
        && set.deadlineEpochMillis() == null)
      return change.apply(pace, "The host has removed the deadlines.");
    if (event instanceof TurnLengthSet set && set.seconds() > 0)
      return change.apply(
          pace, "A turn now lasts " + Spans.spell(Duration.ofSeconds(set.seconds())) + " at most.");
    if (event instanceof ScheduleSet set)
      return change.apply(
          pace,
          set.schedule().isEmpty()
              ? "The game no longer has a schedule."
              : "The game's schedule is now " + set.schedule() + ".");
    if (event instanceof EarlyCloseSet set)
      return change.apply(
          pace,
          set.early()
              ? "A turn now closes as soon as all orders are in."
              : "A turn now stays open even when all orders are in.");
    if (event instanceof StandInSet set)
      return change.apply(
          pace,
          set.afterTurns() == 0
              ? "No computer plays for those who are away any more."
              : "A computer now plays for whoever has missed "
                  + Text.count(set.afterTurns(), "turn")
                  + " in a row.");
    // The report of a later turn has told its deadline.
    if (entry.atEpochMillis() < game.turn().openedEpochMillis()
        || game.timeLeft() instanceof TimeLeft.Unlimited) return Optional.empty();
    if (event instanceof ClockStarted)
      return change.apply("the clock has started", "The game's clock has started.");
    if (event instanceof PluginAwaited plugin && !plugin.awaited())
      return change.apply(
          "the game goes on",
          "The game had to wait for its plug-in. It takes orders again, and that time has not counted.");
    return event instanceof TimeLost lost
            && lost.untilEpochMillis() > game.turn().openedEpochMillis()
        ? change.apply(
            "the deadline has moved",
            "For a while, orders could not reach the game. That time has been given back.")
        : Optional.empty();
  }

  private Stream<Notable> notables() {
    return game.turn().notables().stream()
        .filter(
            one ->
                one.sequence() > told.toldSequence()
                    && (one.player() == player || (one.player() == 0 && !game.isOver())));
  }

  private Stream<Change> journalChanges(GameView view) {
    return notables()
        .flatMap(
            last -> last.player() == 0 ? Stream.of(suspension(last)) : corrections(view, last));
  }

  private Change suspension(Notable last) {
    return game.journal().suspended()
        ? new Change(
            last.atEpochMillis(),
            "the game is suspended",
            "The rules have failed, and the game is suspended. Its time stands still, and it takes no orders until the host resumes it.")
        : new Change(
            last.atEpochMillis(),
            "the game goes on",
            "The game was suspended, and the host has resumed it.");
  }

  private Stream<Change> corrections(GameView view, Notable last) {
    return view.journalAfter(told.toldSequence())
        .limit(last.sequence() - told.toldSequence())
        .map(SealedEntry::entry)
        .filter(entry -> entry.first(GameSuspended.class).isEmpty())
        .flatMap(
            entry ->
                entry.input() instanceof CorrectScore correction && correction.player() == player
                    ? Stream.of(correction)
                    : Stream.empty())
        .map(
            correction ->
                new Change(
                    last.atEpochMillis(),
                    "your score is corrected",
                    String.format(
                        Locale.ROOT,
                        "The host has corrected your score by %+d: %s",
                        correction.amount(),
                        Text.printable(correction.reason()))));
  }
}
