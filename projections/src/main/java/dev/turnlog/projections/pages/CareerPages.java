package dev.turnlog.projections.pages;

import dev.turnlog.processor.site.Person;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.rankings.RankingTable;
import dev.turnlog.projections.rankings.Rankings;
import dev.turnlog.projections.rankings.RatedGame;
import dev.turnlog.schemas.Text;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A person's finished games, and what each has brought them. */
@Hidden
@Controller(value = "/people", produces = PageRenderer.HTML)
@Secured(SecurityRule.IS_ANONYMOUS)
record CareerPages(Rankings rankings, Site site, PageRenderer pages) {
  private static final int GAMES = 100;

  /** {@code games} are the newest first, and {@code next} is null on the last page. */
  record Career(
      Person person,
      Map<String, RankingTable.RankedPerson> lines,
      List<RatedGame> games,
      @Nullable Integer next) {}

  /** Nothing public names somebody who has finished no game, so neither does this. */
  @Get("/{person}")
  String show(
      HttpRequest<?> request,
      @PathVariable String person,
      @QueryValue(defaultValue = "0") int after) {
    Optional<Person> known = site.people().withId(person);
    Map<String, RankingTable.RankedPerson> lines = new TreeMap<>();
    List<RatedGame> games = new ArrayList<>();
    for (String ruleset : RankingPages.rulesets()) {
      RankingTable table = rankings.of(ruleset);
      known.ifPresent(
          own -> games.addAll(table.lastGamesOf(own.key(), Math.max(0L, after) + GAMES + 1)));
      known.flatMap(own -> table.lineOf(own.key())).ifPresent(line -> lines.put(ruleset, line));
    }
    if (known.isEmpty() || games.isEmpty())
      throw RefusedException.notFound("ranked person " + Text.quote(person));
    games.sort(Comparator.comparingLong(rated -> rated.game().atEpochMillis()));
    Collections.reverse(games);
    int skipped = Math.max(0, Math.min(after, games.size()));
    return pages.render(
        "pages/career",
        request,
        new Career(
            known.get(),
            lines,
            games.stream().skip(skipped).limit(GAMES).toList(),
            skipped + GAMES < games.size() ? Integer.valueOf(skipped + GAMES) : null));
  }
}
