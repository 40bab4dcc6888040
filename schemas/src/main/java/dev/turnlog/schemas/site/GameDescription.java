package dev.turnlog.schemas.site;

import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as one caller may see it. Its first fields are those of a {@link GameSummary}.
 *
 * @param deadlineEpochMillis null if the open turn has none, or while its time stands still
 * @param deadline the same as an ISO 8601 time
 * @param secondsLeft what remains of the open turn while its time stands still
 * @param state running, paused, finished or archived
 * @param journal who may download it once the game is finished: closed, players or everybody
 * @param revision changes with the state, title, deadline or seats; send it as If-Match
 * @param awaited the seats whose orders are still to come; null but for the host and the game's
 *     players
 * @param yourSeats those that the caller holds
 * @param schedule the local times at which turns end, or at which a host program runs; null for
 *     none
 * @param nextRun for a game that a host program runs, the schedule's next time in ISO 8601
 * @param early whether complete orders close a turn before its deadline
 * @param standIn after how many missed turns in a row a computer plays a seat; 0 for never
 * @param started false while a new game's time waits for its seats
 * @param notIn the seats that it waits for; null but for the host and the game's players
 * @param clockNotes sentences on what the game waits for, and why its deadline has moved; their
 *     wording may change
 * @param open whether people may take its empty seats themselves
 * @param openSeats those that can be taken now
 * @param restores those that have taken the game back, oldest first
 * @param places what wins and ratings go by: the standings, in which seats share a rank if only
 *     their numbers part them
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
    List<Integer> yourSeats,
    @Nullable String schedule,
    @Nullable String nextRun,
    boolean early,
    int standIn,
    boolean started,
    @Nullable List<Integer> notIn,
    List<String> clockNotes,
    boolean open,
    List<Integer> openSeats,
    List<Restore> restores,
    List<Standing> places) {
  /**
   * That the site was restored from a backup, and all that came after an entry was lost.
   *
   * @param at as an ISO 8601 time, like {@code backup}
   * @param turn the last that was scored by that entry
   */
  public record Restore(String at, String backup, int turn, long entry) {
    public String sentence() {
      return "On %s the site was restored from its backup of %s. The game went on from turn %s, and any orders and turns from in between are lost."
          .formatted(minuteOf(at), minuteOf(backup), turn + 1);
    }

    private static String minuteOf(String iso) {
      return iso.substring(0, 16).replace('T', ' ') + " UTC";
    }
  }

  /** What its players must be told of now: a restore of the last two turns. */
  public Optional<Restore> recentRestore() {
    return restores.stream()
        .reduce((earlier, later) -> later)
        .filter(last -> !over() && openTurn <= last.turn() + 2);
  }

  /** Its time; empty if there has been none. */
  public String lastRestore() {
    return restores.isEmpty() ? "" : restores.get(restores.size() - 1).at();
  }

  public GameState gameState() {
    return GameStates.named(state);
  }

  /** Whether the open turn waits for a seat's orders, as far as the caller may know. */
  public boolean awaits(int player) {
    return !suspended && awaited != null && awaited.contains(player);
  }

  /** Finished or archived. */
  public boolean over() {
    return GameStates.isOver(gameState());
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

  /**
   * How its turns are timed, as clauses; none if they have no deadline and close when their orders
   * are in.
   */
  public List<String> pace() {
    List<String> clauses = new ArrayList<>();
    if (schedule != null) clauses.add((hosted ? "turns end " : "its host runs it ") + schedule);
    if (turnSeconds > 0) clauses.add("turns last " + Spans.spell(Duration.ofSeconds(turnSeconds)));
    if (!early) clauses.add("complete orders do not close a turn");
    if (standIn > 0)
      clauses.add("a computer stands in after " + Text.count(standIn, "missed turn"));
    return clauses;
  }

  /** A sentence for each seat that a host holds. */
  public List<String> hostNotes() {
    return seats.stream()
        .filter(SeatDescription::host)
        .map(
            seat ->
                "Seat "
                    + seat.player()
                    + " is held by a host of this site. A host can read every player's secrets.")
        .toList();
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
