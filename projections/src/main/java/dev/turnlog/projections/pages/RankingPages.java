package dev.turnlog.projections.pages;

import dev.turnlog.projections.ledger.Bookkeeping;
import dev.turnlog.projections.rankings.RankingTable;
import dev.turnlog.projections.rankings.Rankings;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is best at each game. */
@Hidden
@Controller(value = "/rankings", produces = PageRenderer.HTML)
@Secured(SecurityRule.IS_ANONYMOUS)
record RankingPages(Rankings rankings, PageRenderer pages) {
  private static final int LINES = 100;

  /** What the template shows. {@code next} is null on the last page. */
  record Table(
      String ruleset,
      List<String> rulesets,
      int games,
      List<RankingTable.RankedPerson> people,
      @Nullable Integer next) {}

  /** Starts with the ruleset that most games were finished in. */
  @Get
  String busiest(HttpRequest<?> request) {
    return ranking(
        request,
        Collections.max(
            rulesets(), Comparator.comparingInt(name -> rankings.of(name).lines(0, 0).games())),
        0);
  }

  @Get("/{ruleset}")
  String ranking(
      HttpRequest<?> request,
      @PathVariable String ruleset,
      @QueryValue(defaultValue = "0") int after) {
    RankingTable.Lines lines = rankings.of(ruleset).lines(after, LINES);
    return pages.render(
        "pages/rankings",
        request,
        new Table(ruleset, rulesets(), lines.games(), lines.people(), lines.next()));
  }

  static List<String> rulesets() {
    return Bookkeeping.INSTALLED.stream().map(Bookkeeping::ruleset).sorted().toList();
  }
}
