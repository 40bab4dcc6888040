package dev.turnlog.projections.pages;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.site.Presence;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.ReportName;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.rankings.Rankings;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.projections.store.SeatEntries;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.ScoreCause;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.SeatDescription;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the pages of all games' seats share.
 *
 * @param query the address's, or the fields of an order form that has come back
 * @param turn the scored turn that is shown; null before the first
 * @param commands the entries of the seat's commands in the open turn
 * @param unsent null unless orders have come back
 * @param ending null while the game goes on
 */
public record SeatPage(
    Visitor visitor,
    GameView view,
    GameDescription game,
    int player,
    Form query,
    @Nullable TurnChoice turn,
    List<Entry> commands,
    @Nullable OrderBox unsent,
    RulesetPages own,
    Proofs proofs,
    @Nullable Ending ending) {
  /** So that no seat can make its page huge. */
  private static final int COMMANDS_SHOWN = 20;

  /** A command of the open turn, and what the rules said to it. */
  record Sent(String text, boolean byStandIn, boolean counts, List<String> answer) {}

  static SeatPage of(
      Visitor visitor,
      GameView view,
      GameDescription game,
      int player,
      Form query,
      @Nullable OrderBox unsent,
      RulesetPages own,
      Proofs proofs,
      Rankings rankings) {
    if (player < 1 || player > game.seats().size())
      throw RefusedException.notFound("player " + player);
    return new SeatPage(
        visitor,
        view,
        game,
        player,
        query,
        TurnChoice.of(view, query).orElse(null),
        view.openCommandsOf(player).toList(),
        unsent,
        own,
        proofs,
        Ending.of(view, game, own, rankings));
  }

  public String path() {
    return Visitor.homeOf(new Caller.Seat(game.game(), player));
  }

  public String name() {
    return Names.of(game, player);
  }

  public boolean showsLatest() {
    return turn == null || turn.isLatest();
  }

  /** Whether the visitor can give orders now. */
  public boolean takesOrders() {
    return visitor.mayPlay(game.game(), player) && !game.over() && !isPlayedByRules();
  }

  /** Whether the game is over, even if its host has yet to confirm that. */
  public boolean isDecided() {
    return Results.isIn(game);
  }

  /** Of a hosted game: the entry that the shown report is made from, with the scores that hold. */
  public Entry report() {
    return SeatEntries.reportAfter(view, requireNonNull(turn).shown()).orElseThrow();
  }

  /** What a field of the order form held, if the form has come back; otherwise empty. */
  public String returned(String field) {
    return unsent == null ? "" : query.lines(field);
  }

  public static boolean counts(Entry command) {
    return command.first(Event.Rejection.class).isEmpty()
        && command.first(GameSuspended.class).isEmpty();
  }

  public static String textOf(Entry command) {
    return ((Command) command.input()).text();
  }

  /** The whole report of a hosted game, as a terminal shows it. */
  public String reportText() {
    return String.join(
        "\n", presenter().report(report(), player, ReportName.of(name(), game, player)));
  }

  List<String> help() {
    return presenter().help();
  }

  /** Of a hosted game, newest first. */
  List<Sent> sent() {
    return IntStream.range(0, Math.min(COMMANDS_SHOWN, commands.size()))
        .mapToObj(back -> commands.get(commands.size() - 1 - back))
        .map(
            entry ->
                new Sent(
                    textOf(entry),
                    ((Command) entry.input()).id().startsWith(Presence.STAND_IN),
                    counts(entry),
                    presenter().report(entry, player)))
        .toList();
  }

  SeatDescription holder() {
    return game.seats().get(player - 1);
  }

  boolean isPlayedByRules() {
    return view.turnState().playedByRules().contains(player);
  }

  /** Empty for a player whom the standings leave out. */
  Optional<Standing> standingIn(List<Standing> standings) {
    return standings.stream().filter(standing -> standing.player() == player).findFirst();
  }

  String rankIn(List<Standing> standings) {
    if (Results.areLevel(standings)) return "All level";
    return standingIn(standings).map(own -> String.valueOf(own.rank())).orElse("None");
  }

  TurnLedger ledger() {
    int shown = requireNonNull(turn).shown();
    Statement statement = TurnLedger.statement(view, player, shown);
    return TurnLedger.of(shown, statement.score(), statement.lines(), own);
  }

  /** The turn that is shown, if it has a close, and so a note. */
  @Nullable Integer closedTurn() {
    return turn == null ? null : turn.closedIn(view);
  }

  /** Whether the open turn waits for this seat's orders. */
  boolean isAwaited() {
    return game.awaits(player);
  }

  /** Where the seat stands in the open turn, in a few words. */
  String state() {
    if (game.suspended()) return "The game is suspended";
    if (isPlayedByRules()) return "The computer plays this seat";
    if (!game.hosted())
      return commands.stream().anyMatch(SeatPage::counts)
          ? "Your orders are in"
          : "You can give orders";
    if (isAwaited()) return "It is your move";
    if (view.turnState().out().contains(player)) return "You are out of the game";
    return commands.stream().anyMatch(SeatPage::counts)
        ? "Your orders are in"
        : "Nothing to do this turn";
  }

  /** Whether the host has changed anybody's score in the turn that is shown. */
  boolean wasAmended() {
    ScoreCause cause = view.standings(requireNonNull(turn).shown()).orElseThrow().cause();
    return cause == ScoreCause.CORRECTION || cause == ScoreCause.REHOST;
  }

  /** Of a hosted game: the entry that the report before the shown one was made from. */
  public Optional<Entry> earlierReport() {
    return Optional.ofNullable(requireNonNull(turn).earlier())
        .flatMap(earlier -> SeatEntries.reportAfter(view, earlier));
  }

  List<Standing> standings() {
    return requireNonNull(turn).standingsIn(view, game);
  }

  private HostedPresenter presenter() {
    return (HostedPresenter) Presenters.of(game.ruleset());
  }
}
