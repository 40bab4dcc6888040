package dev.turnlog.projections.pages;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.projections.query.DeadLetters;
import dev.turnlog.projections.query.GameAudits;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.webhooks.Webhooks;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.WebhookDescription;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * What the host should look at, the most pressing first.
 *
 * @param ended the games that could end, and that the host has not finished
 * @param stalled those that are paused, that lack their plug-in, or that no player is left in
 * @param waiting the most urgent of the turns that wait for people
 * @param allWaiting how many such turns there are
 */
record Attention(
    List<Suspension> suspended,
    List<AuditResult> failedAudits,
    List<DeadLetters.Dated> deadLetters,
    List<WebhookDescription> webhooks,
    List<GameDescription> ended,
    List<GameDescription> stalled,
    List<Wait> waiting,
    int allWaiting) {
  private static final int SHOWN = 20;

  /** After that, a dead letter is listed apart from what needs attention. */
  private static final Duration LETTER_IS_NEWS = Duration.ofDays(7);

  private static final Duration LATE_WITHOUT_DEADLINE = Duration.ofDays(2);

  record Suspension(GameDescription game, String cause) {}

  record Wait(GameDescription game, List<Integer> players, Instant since, boolean late) {
    List<Integer> emptySeats() {
      return players.stream().filter(player -> !game.seats().get(player - 1).taken()).toList();
    }
  }

  static Attention of(
      GameDescriptions site, GameAudits audits, DeadLetters letters, Webhooks webhooks) {
    long now = System.currentTimeMillis();
    List<GameStatus> going = site.games().going();
    Function<GameStatus, GameDescription> described = game -> site.of(game, new Caller.Host());
    List<GameStatus> waiting =
        going.stream()
            .filter(game -> game.goesOnByItself() && !peopleAwaited(game).isEmpty())
            .sorted(
                Comparator.comparing((GameStatus game) -> !isLate(game, now))
                    .thenComparing(
                        game ->
                            requireNonNullElse(
                                game.summary().deadlineEpochMillis(), Long.MAX_VALUE))
                    .thenComparing(game -> game.turn().openedEpochMillis()))
            .toList();
    return new Attention(
        going.stream()
            .filter(game -> game.journal().suspended())
            .map(game -> new Suspension(described.apply(game), game.turn().fault()))
            .toList(),
        audits.failures().stream()
            .filter(finding -> !site.games().isDeleted(finding.source()))
            .map(AuditResult::of)
            .toList(),
        letters.datedNewestFirst(),
        webhooks.described().stream().filter(WebhookDescription::needsAttention).toList(),
        going.stream()
            .filter(game -> game.journal().scores() != null && game.journal().scores().ended())
            .limit(SHOWN)
            .map(described)
            .toList(),
        going.stream().filter(Attention::isStalled).limit(SHOWN).map(described).toList(),
        waiting.stream()
            .limit(SHOWN)
            .map(
                game ->
                    new Wait(
                        described.apply(game),
                        peopleAwaited(game),
                        Instant.ofEpochMilli(game.turn().openedEpochMillis()),
                        isLate(game, now)))
            .toList(),
        waiting.size());
  }

  boolean hasNewLetters() {
    return !deadLetters.isEmpty()
        && deadLetters.get(0).at().isAfter(Instant.now().minus(LETTER_IS_NEWS));
  }

  boolean isEmpty() {
    return suspended.isEmpty()
        && failedAudits.isEmpty()
        && webhooks.isEmpty()
        && ended.isEmpty()
        && stalled.isEmpty()
        && waiting.isEmpty()
        && !hasNewLetters();
  }

  private static List<Integer> peopleAwaited(GameStatus game) {
    return game.awaited().stream().filter(player -> !game.facts().isComputer(player)).toList();
  }

  static boolean isLate(GameStatus game, long nowEpochMillis) {
    OptionalLong lateFrom = game.clock().lateFromEpochMillis();
    return lateFrom.isPresent()
        ? nowEpochMillis > lateFrom.getAsLong()
        : game.clock().runMillisAt(nowEpochMillis) > LATE_WITHOUT_DEADLINE.toMillis();
  }

  private static boolean isStalled(GameStatus game) {
    return game.state() == GameState.PAUSED
        || game.facts().clock().awaitsPlugin()
        || (game.hosted()
            && game.goesOnByItself()
            && game.awaited().isEmpty()
            && !game.closesEarly()
            && (game.deadlineEpochMillis().isEmpty() || !game.presence().isAnybodyPlaying()));
  }
}
