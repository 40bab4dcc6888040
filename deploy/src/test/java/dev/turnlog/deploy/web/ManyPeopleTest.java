package dev.turnlog.deploy.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.League;
import dev.turnlog.deploy.Visit;
import dev.turnlog.deploy.node.MemorySite;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(MemorySite.Resolver.class)
class ManyPeopleTest {
  @Test
  void theHostFindsAndSeatsSomebodyWhoIsNotAmongTheFirst(MemorySite site) throws Exception {
    League league = new League(site.host);
    Visit host = Visit.byToken(site.host);
    for (int person = 205; person > 0; person--) league.add("p" + person, "Guest " + person);
    site.host.play("g", 0);
    List<String> first = IntStream.rangeClosed(1, 200).mapToObj(n -> "Guest " + n).toList();

    assertThat(names(host, "/host/people")).isEqualTo(first);
    assertThat(names(host, "/games/g/seats/1")).isEqualTo(first);
    assertThat(host.open("/games/g/seats/1").text()).contains("the first 200 people");

    league.add("p204", "Zoë");
    league.add("p205", "Ärne");
    site.host.send("DELETE", "/api/people/p1", null);
    assertThat(names(host, "/host/people")).startsWith("Ärne", "Guest 2").hasSize(200);
    assertThat(names(host, "/host/people?q=guest+20"))
        .containsExactly("Guest 20", "Guest 200", "Guest 201", "Guest 202", "Guest 203");
    assertThat(names(host, "/games/g/seats/1?q=ZOE")).containsExactly("Zoë");

    host.open("/games/g/seats/1?q=zoe").send("known", "person", "p204", "holder", "person");
    assertThat(site.host.get("/api/games/g").json().at("/seats/0/name").asText()).isEqualTo("Zoë");
  }

  private static List<String> names(Visit host, String page) throws Exception {
    return Jsoup.parse(host.get(page).is(200).body())
        .select("#people .grow a, #known option[value^=p]")
        .eachText();
  }
}
