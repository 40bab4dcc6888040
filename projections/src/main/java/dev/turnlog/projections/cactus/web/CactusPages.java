package dev.turnlog.projections.cactus.web;

import static java.util.Objects.requireNonNull;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.pages.SeatPage;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.Tally;
import dev.turnlog.schemas.Voting;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.VotesTallied;
import java.util.List;
import java.util.Optional;

/** The two ways to end on a game's page, and the players' own pages. */
public record CactusPages() implements RulesetPages {
  @Override
  public String ruleset() {
    return Cactus.RULESET;
  }

  @Override
  public Optional<Overview> overview(GameView view) {
    return view.lastTurn()
        .map(ScoredTurn::of)
        .map(
            turn ->
                new Overview(
                    turn::empireName,
                    goals(turn, requireNonNull(view.summary().scores()).standings())));
  }

  @Override
  public Optional<String> howItEnded(GameView view) {
    return view.lastTurn()
        .map(ScoredTurn::of)
        .map(
            turn -> {
              Tally tally = turn.the(VotesTallied.class).tally();
              return tally.carried()
                  ? "The players ended it in turn %s, with %s of %s votes."
                      .formatted(turn.number(), tally.yes(), tally.total())
                  : "It ended in turn %s, with a score of %s or more."
                      .formatted(turn.number(), turn.the(ScoreTable.class).finishScore());
            });
  }

  @Override
  public Page seatPage(SeatPage seat) {
    return seat.query().text("show").equals("advice")
        ? new Page("cactus/web/advice", AdvicePage.of(seat))
        : new Page("cactus/web/player", CactusPlayerPage.of(seat));
  }

  @Override
  public Optional<Posting> reworded(Posting posting) {
    return LedgerWords.of(posting);
  }

  private static List<Goal> goals(ScoredTurn turn, List<Standing> standings) {
    Tally tally = turn.the(VotesTallied.class).tally();
    if (tally.voting() == Voting.DISABLED) return List.of();
    long best = standings.stream().mapToLong(Standing::total).max().orElse(0);
    int finishScore = turn.the(ScoreTable.class).finishScore();
    int votesNeeded = (tally.total() * tally.percentNeeded() + 99) / 100;
    String votes =
        tally.voting() == Voting.OPEN
            ? "%s of %s votes; %s%% ends it"
                .formatted(tally.yes(), tally.total(), tally.percentNeeded())
            : "Voting opens in turn " + turn.input().settings().voteTurn();
    return List.of(
        new Goal("Best score", best, finishScore, best + " points; " + finishScore + " ends it"),
        new Goal("Votes to end", tally.yes(), votesNeeded, votes));
  }
}
