package dev.turnlog.projections.rankings;

import dev.turnlog.schemas.BadInputException;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is best at each game. */
@Controller("/api/rankings")
@Secured(SecurityRule.IS_ANONYMOUS)
record RankingApi(Rankings rankings) {
  private static final int MAX_PAGE = 500;

  /**
   * One page of a ranking.
   *
   * @param games how many finished games count
   * @param next the after of the following page, if there is one
   */
  @Schema(name = "Ranking")
  record Page(
      String ruleset, int games, List<RankingTable.RankedPerson> people, @Nullable Integer next) {}

  /**
   * The people who have finished a game of a ruleset, best first, a page at a time.
   *
   * @param after how many lines to leave out
   */
  @Get("/{ruleset}")
  Page ranking(
      @PathVariable String ruleset,
      @QueryValue(defaultValue = "0") int after,
      @QueryValue(defaultValue = "100") int limit) {
    if (limit < 1 || limit > MAX_PAGE)
      throw new BadInputException("limit must be from 1 to " + MAX_PAGE);
    if (after < 0) throw new BadInputException("after must be a number of lines");
    RankingTable.Lines lines = rankings.of(ruleset).lines(after, limit);
    return new Page(ruleset, lines.games(), lines.people(), lines.next());
  }
}
