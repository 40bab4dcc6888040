package dev.turnlog.schemas.site;

import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.service.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as one caller may see it. Its first fields are those of a {@link GameSummary}.
 *
 * @param deadlineEpochMillis null if the open turn has none, or while its time stands still
 * @param deadline the same as an ISO 8601 time
 * @param secondsLeft what remains of the open turn while the game is paused or suspended
 * @param state running, paused, finished or archived
 * @param journal who may download it once the game is finished: closed, players or everybody
 * @param revision changes with the state, title, deadline or seats; send it as If-Match
 * @param awaited the seats whose orders are still to come; null but for the host and the game's
 *     players
 * @param yourSeats those that the caller holds
 */
public record GameDescription(
    String game,
    String ruleset,
    int rulesVersion,
    long sequence,
    int openTurn,
    boolean suspended,
    boolean ordersComplete,
    int turnSeconds,
    @Nullable Long deadlineEpochMillis,
    @Nullable StandingsPublished scores,
    @Nullable String deadline,
    @Nullable Long secondsLeft,
    String state,
    String title,
    boolean anonymous,
    String journal,
    boolean hosted,
    long revision,
    List<SeatDescription> seats,
    @Nullable List<Integer> awaited,
    List<Integer> yourSeats) {

  /** {@code viewer} is null for a stranger. */
  public static GameDescription of(GameStatus status, People people, @Nullable Caller viewer) {
    GameSummary game = status.summary();
    GameFacts facts = status.facts();
    boolean host = viewer instanceof Caller.Host;
    List<Integer> all = IntStream.rangeClosed(1, status.seats()).boxed().toList();
    List<Integer> own =
        all.stream().filter(player -> viewer != null && viewer.holds(game.game(), player)).toList();
    boolean named = host || !facts.anonymous() || status.isOver();
    List<SeatDescription> seats =
        all.stream()
            .map(
                player ->
                    named || own.contains(player)
                        ? SeatDescription.of(status, player, people)
                        : SeatDescription.anonymous(status, player))
            .toList();
    Long due = game.deadlineEpochMillis();
    return new GameDescription(
        game.game(),
        game.ruleset(),
        game.rulesVersion(),
        game.sequence(),
        game.openTurn(),
        game.suspended(),
        game.ordersComplete(),
        game.turnSeconds(),
        due,
        game.scores(),
        due == null ? null : Instant.ofEpochMilli(due).toString(),
        status.timeLeft() instanceof TimeLeft.Held held ? Long.valueOf(held.millis() / 1000) : null,
        GameStates.name(status.state()),
        facts.title(),
        facts.anonymous(),
        facts.journal().name().toLowerCase(Locale.ROOT),
        status.hosted(),
        facts.revision(),
        seats,
        host || !own.isEmpty() ? status.awaited() : null,
        own);
  }

  public GameState gameState() {
    return GameStates.named(state);
  }

  /** Finished or archived. */
  public boolean over() {
    return gameState() == GameState.FINISHED || gameState() == GameState.ARCHIVED;
  }

  /** Who may download the journal, in a sentence. */
  public String journalTerms() {
    boolean isPublic = "everybody".equals(journal);
    if (!isPublic && !"players".equals(journal))
      return "Only the host and auditors may download this game's journal.";
    return (over() ? "As the game is finished, " : "Once the game is finished, ")
        + (isPublic ? "anybody" : "its players")
        + " may download its journal, which shows every player's orders and secrets.";
  }

  /** The title, or else the id. */
  public String heading() {
    return title.isEmpty() ? game : title;
  }

  public String nameOf(int player) {
    return player >= 1 && player <= seats.size()
        ? seats.get(player - 1).name()
        : SeatDescription.unnamed(player);
  }
}
