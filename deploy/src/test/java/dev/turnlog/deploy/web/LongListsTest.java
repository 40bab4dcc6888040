package dev.turnlog.deploy.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.League;
import dev.turnlog.deploy.Visit;
import dev.turnlog.deploy.node.MemorySite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Lists of more games than fit a page. */
@ExtendWith(MemorySite.Resolver.class)
class LongListsTest {
  private static final int GAMES = 56;
  private static League league;
  private static Visit host;

  /** Ann has finished all of hers but the first two, the last one first. */
  @BeforeAll
  static void play(MemorySite site) throws Exception {
    league = new League(site.host);
    host = Visit.byToken(site.host);
    league.add("ann", "Ann");
    league.add("bob", "Bob");
    for (int game = 1; game <= GAMES; game++) league.start("g" + game, false, "ann", "bob");
    for (int game = GAMES; game > 2; game--) {
      site.skip(Duration.ofSeconds(1));
      league.change("g" + game, "state", "finished");
    }
  }

  @Test
  void aPersonsPagesHaveTheRunningGamesAndThenEachFinishedOneOnceTheLastFirst() throws Exception {
    String link =
        league.host().post("/api/people/ann/invitation", null).is(200).json().get("link").asText();
    List<String> all = IntStream.rangeClosed(1, GAMES).mapToObj(game -> "g" + game).toList();
    List<List<String>> pages =
        List.of(all.subList(0, 26), all.subList(26, 50), all.subList(50, GAMES));

    assertThat(pagesOf(Visit.byInvitation(link), "/me", "#seats h2 a")).isEqualTo(pages);
    assertThat(pagesOf(host, "/host/people/ann", ".lines a")).isEqualTo(pages);
  }

  @Test
  void aSearchPagesThroughAllStatesAndFollowsWhatHasChangedSince() throws Exception {
    assertThat(found("?q=bob")).isEqualTo(GAMES + " games");
    assertThat(found("?state=finished&ruleset=Dwarfs")).isEqualTo(GAMES - 2 + " games");
    for (String query : List.of("?state=all", "?q=bob")) {
      assertThat(host.get("/" + query).body())
          .contains("/games/g1\"", "/games/g50\"", "after=g50")
          .doesNotContain("/games/g51\"");
      assertThat(host.get("/" + query + "&after=g50").body())
          .contains("/games/g51\"", "/games/g56\"")
          .doesNotContain("/games/g50\"", "after=g5");
    }

    league.add("bob", "Robert");
    assertThat(found("?q=bob")).isEqualTo("No game fits.");
    assertThat(found("?q=robert")).isEqualTo(GAMES + " games");
    assertThat(found("?q=ann%0Arobert")).isEqualTo("No game fits.");

    league.change("g9", "state", "archived");
    assertThat(found("?ruleset=dwarfs")).isEqualTo(GAMES - 1 + " games");
    assertThat(found("?state=archived")).isEqualTo("1 game");

    league.host().send("DELETE", "/api/people/bob", null);
    assertThat(found("?q=robert")).isEqualTo("No game fits.");
  }

  private static String found(String query) throws Exception {
    return host.open("/" + query).is(200).text("found");
  }

  private static List<List<String>> pagesOf(Visit visit, String first, String games)
      throws Exception {
    List<List<String>> pages = new ArrayList<>();
    for (String path = first; !path.isEmpty(); ) {
      Document page = Jsoup.parse(visit.get(path).is(200).body());
      pages.add(page.select(games).eachText());
      path = page.select("a[rel=next]").attr("href");
    }
    return pages;
  }
}
