package dev.turnlog.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;

/** Short games between people, whose winners the host decides by corrections. */
public record League(Http host) {
  public void add(String person, String name) throws Exception {
    Http.Answer added =
        host.send(
            "PUT", "/api/people/" + person, Map.of("name", name, "email", person + "@example.org"));
    assertThat(added.status()).as(added.body()).isIn(200, 201);
  }

  /** A game of Dwarfs that ends with its second turn. */
  public void start(String game, boolean anonymous, String... people) throws Exception {
    host.send(
            "PUT",
            "/api/games/" + game,
            Map.of(
                "ruleset",
                "dwarfs",
                "seed",
                1,
                "settings",
                Map.of("Turns", "2"),
                "anonymous",
                anonymous))
        .is(201);
    for (int i = 0; i < people.length; i++) seat(game, i + 1, people[i]);
  }

  public void seat(String game, int player, String person) throws Exception {
    host.send("PUT", "/api/games/" + game + "/seats/" + player, Map.of("person", person)).is(200);
  }

  public void change(String game, String field, Object value) throws Exception {
    host.send("PATCH", "/api/games/" + game, Map.of(field, value)).is(200);
  }

  /** {@code act} is close or rehost. */
  public void turn(String game, int turn, String act) throws Exception {
    host.post("/api/games/" + game + "/turns/" + turn + "/" + act, null).is(200);
  }

  /** Plays the last turn. */
  public void end(String game, int winner) throws Exception {
    host.post(
            "/api/games/" + game + "/corrections",
            Map.of("player", winner, "points", 900, "reason", "luck"))
        .is(200);
    turn(game, 2, "close");
  }

  /** "ann 2 1" for two games and one win, of those whose ids start so. */
  public List<String> ranking(String prefix) throws Exception {
    return host.as(null)
        .get("/api/rankings/dwarfs")
        .is(200)
        .json()
        .get("people")
        .valueStream()
        .map(line -> line.get("person").asText() + " " + line.get("played") + " " + line.get("won"))
        .filter(line -> line.startsWith(prefix))
        .toList();
  }

  public void awaitRanking(String prefix, String... lines) throws Exception {
    Eventually.holds(
        "the ranking is " + List.of(lines),
        () -> {
          Thread.sleep(50); // a stranger may ask 25 times a second
          return ranking(prefix).equals(List.of(lines));
        });
  }
}
