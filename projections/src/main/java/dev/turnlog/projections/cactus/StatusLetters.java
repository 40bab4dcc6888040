package dev.turnlog.projections.cactus;

import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Tally;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.Voting;
import dev.turnlog.schemas.cactus.InventoryItem;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.ScoreRow;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.VotesTallied;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What each active player gets every turn: the score table, their status and their cactus list. */
record StatusLetters(ScoredTurn turn) {
  /** So that the table of 11 players fits one message. */
  private static final int TABLE_COLUMNS = 39;

  List<Letter> all() {
    List<PlayerStatus> statuses = turn.statuses();
    List<ScoreRow> rows = turn.scoreTable().rows();
    List<Letter> letters = new ArrayList<>();
    List<String> table = rows.stream().map(this::line).toList();
    for (PlayerStatus status : statuses) letters.add(standings(status, rows, table));
    for (PlayerStatus status : statuses) {
      letters.add(status(status));
      if (!status.inventory().isEmpty()) letters.add(inventory(status));
    }
    return letters;
  }

  private Letter standings(PlayerStatus receiver, List<ScoreRow> rows, List<String> table) {
    Letter letter = to(receiver).say(Phrase.STANDINGS, turn.number()).say(Phrase.COLUMNS);
    table.forEach(letter::write);
    Tally tally = turn.the(VotesTallied.class).tally();
    if (tally.voting() == Voting.OPEN)
      letter.say(Phrase.TALLY, tally.yes(), tally.total(), tally.percentNeeded());
    else if (tally.voting() == Voting.NOT_YET_OPEN)
      letter.say(
          Phrase.TALLY_LATER, tally.yes(), tally.total(), turn.input().settings().voteTurn());
    else letter.say(Phrase.TALLY_OFF, 0, rows.stream().mapToInt(turn::voteWeight).sum());
    if (turn.the(StandingsPublished.class).ended()) letter.say(Phrase.ENDED);
    return letter;
  }

  /** The name gives way to figures that are wider than their columns. */
  private String line(ScoreRow row) {
    String figures =
        Text.format(
            " %5d %+4d %4d %+3d %3d",
            row.score(),
            turn.scoreChange(row.player()),
            row.owned(),
            turn.ownedChange(row),
            row.built());
    int room = TABLE_COLUMNS - figures.length();
    String name = Text.cut(turn.empireName(row.player()), room);
    return name + " ".repeat(room - name.length()) + figures;
  }

  private Letter status(PlayerStatus status) {
    ScoreRow row = status.row();
    Letter letter = to(status).say(Phrase.STATUS, turn.number());
    if (turn.closing().first(TurnRehosted.class).isPresent()) letter.say(Phrase.REHOSTED);
    letter.say(Phrase.SCORE, row.score());
    Map<ScoreRule, Integer> byRule = new EnumMap<>(ScoreRule.class);
    for (ScoreChanged change : turn.closing().all(ScoreChanged.class)) {
      if (change.player() == row.player())
        byRule.merge(change.rule(), change.amount(), Integer::sum);
    }
    int corrected = turn.correction(row.player());
    if (corrected != 0) byRule.put(ScoreRule.CORRECTION, corrected);
    byRule.forEach(
        (rule, sum) ->
            letter.write(Text.format("%+7d %s", sum, Phrase.of(rule).in(status.language()))));
    letter.say(Phrase.OWNED_AND_BUILT, row.owned(), row.built());
    if (turn.input().settings().enableFinish())
      letter.say(status.votesYes() ? Phrase.VOTES_YES : Phrase.VOTES_NO);
    letter.say(Phrase.VOTE_WEIGHT, turn.voteWeight(row));
    return letter.say(Phrase.PROOF).write(turn.number() + ":" + turn.proof());
  }

  private Letter inventory(PlayerStatus status) {
    Letter letter = to(status).say(Phrase.INVENTORY);
    for (InventoryItem item : status.inventory()) {
      letter.write(
          Text.format(
              "%-8s%s",
              Phrase.of(item.holding()).in(letter.language()), turn.planetName(item.planet())));
    }
    return letter;
  }

  private Letter to(PlayerStatus status) {
    return new Letter(turn.empire(status.row().player()), Letter.Heading.REPORT);
  }
}
