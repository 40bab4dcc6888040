package dev.turnlog.projections.cactus;

import dev.turnlog.projections.TurnEntries;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.CommandQueued;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreRow;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import dev.turnlog.schemas.cactus.TurnOrders;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * All that a turn's reports are made from.
 *
 * @param closing the entry that closed the turn
 * @param leadUp the commands and the operator's acts since the close before it
 * @param before the state that the turn began with; empty if the game had none
 * @param lastScoring the close, or a correction or adoption that has since changed its standings
 */
public record ScoredTurn(
    Entry closing,
    Galaxy galaxy,
    List<Entry> leadUp,
    int rulesVersion,
    Optional<Snapshot> before,
    Entry lastScoring) {
  public static ScoredTurn of(TurnEntries turn) {
    return new ScoredTurn(
        turn.closing(),
        GalaxyHistory.in(turn.world()).orElseThrow(),
        turn.leadUp().stream().filter(ScoredTurn::isNews).toList(),
        turn.rulesVersion(),
        Stream.concat(Stream.of(turn.previousClose()), turn.leadUp().stream())
            .flatMap(entry -> Cactus.stateLeftBy(entry).stream())
            .reduce((earlier, later) -> later),
        turn.lastScoring());
  }

  ScoredTurn amendedBy(Entry scoring) {
    return new ScoredTurn(closing, galaxy, leadUp, rulesVersion, before, scoring);
  }

  /** Whether an entry between two closes belongs in the next turn's lead-up. */
  public static boolean isNews(Entry entry) {
    Input input = entry.input();
    return (input instanceof CorrectScore
            || input instanceof Command
            || input instanceof ResumeGame)
        && entry.first(GameSuspended.class).isEmpty();
  }

  /** The turn's commands from every channel, in the order in which they applied. */
  List<TurnOrders.Given> orders() {
    List<CommandLine> queued =
        leadUp.stream()
            .flatMap(entry -> entry.all(CommandQueued.class).stream())
            .map(CommandQueued::command)
            .toList();
    return TurnOrders.of(queued, input(), rulesVersion);
  }

  public AuxHost2 input() {
    return Cactus.closeIn(closing.input()).orElseThrow();
  }

  public int number() {
    return input().turn();
  }

  /** The one event of a type that every close has. */
  public <E extends Event> E the(Class<E> type) {
    return closing.first(type).orElseThrow();
  }

  /** The active players, best first, with the corrections made since the close. */
  public ScoreTable scoreTable() {
    ScoreTable closed = the(ScoreTable.class);
    if (closed.rows().stream().allMatch(row -> correction(row.player()) == 0)) return closed;
    List<Integer> ranked =
        lastScoring.first(StandingsPublished.class).orElseThrow().standings().stream()
            .map(Standing::player)
            .toList();
    ToIntFunction<ScoreRow> place =
        row -> ranked.contains(row.player()) ? ranked.indexOf(row.player()) : ranked.size();
    return new ScoreTable(
        closed.rows().stream().map(this::corrected).sorted(Comparator.comparingInt(place)).toList(),
        closed.finishScore());
  }

  /** Each active player's own figures, with the corrections made since the close. */
  public List<PlayerStatus> statuses() {
    return closing.all(PlayerStatus.class).stream()
        .map(
            status ->
                new PlayerStatus(
                    corrected(status.row()),
                    status.language(),
                    status.votesYes(),
                    status.inventory()))
        .toList();
  }

  /** What the host has added to a score since the close. */
  int correction(int player) {
    return lastScoring.sequence() == closing.sequence()
        ? 0
        : scoreAfter(lastScoring, player) - scoreAfter(closing, player);
  }

  long scoreChange(int player) {
    return correction(player)
        + the(StandingsPublished.class).standings().stream()
            .filter(standing -> standing.player() == player)
            .mapToLong(Standing::change)
            .sum();
  }

  int ownedChange(ScoreRow row) {
    return row.owned()
        - before.map(state -> state.accounts().get(row.player() - 1).owned()).orElse(0);
  }

  /** A planet is one vote, and two with a cactus or stump. */
  int voteWeight(ScoreRow row) {
    return row.owned()
        + (int)
            input().colonies().stream().filter(colony -> colony.owner() == row.player()).count();
  }

  /** The first 128 bits of the closing entry's hash, which is what players are given. */
  public String proof() {
    return closing.hash().substring(0, 32);
  }

  public String planetName(int planet) {
    // The rules take only stars with rising ids, so on a whole map the first guess is right.
    List<Star> stars = galaxy.stars();
    int place = Math.min(planet, stars.size()) - 1;
    while (place >= 0 && stars.get(place).planet() > planet) place--;
    return place < 0 || stars.get(place).planet() != planet || stars.get(place).name().isBlank()
        ? "#" + planet
        : Text.printable(stars.get(place).name()) + " (#" + planet + ")";
  }

  public Empire empire(int player) {
    return galaxy.empires().get(player - 1);
  }

  public String empireName(int player) {
    String name = Text.printable(empire(player).name());
    return name.isBlank() ? "#" + player : name;
  }

  private ScoreRow corrected(ScoreRow row) {
    return new ScoreRow(
        row.player(), row.score() + correction(row.player()), row.owned(), row.built());
  }

  private static int scoreAfter(Entry scoring, int player) {
    return Cactus.stateLeftBy(scoring).orElseThrow().accounts().get(player - 1).score();
  }
}
