package dev.turnlog.deploy.cli.site;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.SeatDescription;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Give a site's seats to people, substitutes and computer players.")
public final class SeatCommand extends SiteCommand {
  @Command(
      name = "assign",
      description = "Give a seat to a person or a computer. Whoever held it loses access at once.")
  int assign(
      @Parameters(index = "0", paramLabel = "GAME", description = "The game.") String id,
      @Parameters(
              index = "1",
              paramLabel = "PLAYER",
              description = "The seat, or several as in 2-22 or 1,3.")
          String seats,
      @Option(
              names = "--person",
              paramLabel = "ID",
              description = "One whom 'person add' has added.")
          @Nullable String person,
      @Option(names = "--computer", description = "One of turnlog's own players.") boolean computer,
      @Mixin Revision seen)
      throws IOException {
    if (computer == (person != null))
      throw new BadInputException("name either --person ID or --computer");
    return change(
        "PUT",
        id,
        seats,
        person == null ? Map.of("computer", true) : Map.of("person", person),
        seen);
  }

  @Command(name = "clear", description = "Take a seat from its holder, and leave it empty.")
  int clear(
      @Parameters(index = "0", paramLabel = "GAME", description = "The game.") String id,
      @Parameters(
              index = "1",
              paramLabel = "PLAYER",
              description = "The seat, or several as in 2-22 or 1,3.")
          String seats,
      @Mixin Revision seen)
      throws IOException {
    return change("DELETE", id, seats, null, seen);
  }

  @Command(
      name = "resign",
      description =
          "Leave a game for good, with the seat's token in TURNLOG_TOKEN. No turn then waits for the seat.")
  int resign(
      @Parameters(index = "0", paramLabel = "GAME", description = "The game.") String id,
      @Parameters(index = "1", paramLabel = "PLAYER", description = "The seat.") int player)
      throws IOException {
    seatApi().send("POST", ApiClient.gamePath(id) + "/players/" + player + "/resign", null);
    return print(
        Map.of("game", id, "player", player, "resigned", true),
        () ->
            console.say(
                "Seat " + player + " of " + id + " has resigned, and its token has ended."));
  }

  @Command(
      name = "token",
      description = "Print a new token for a seat, which replaces its old one.")
  int token(
      @Parameters(index = "0", paramLabel = "GAME", description = "The game.") String id,
      @Parameters(index = "1", paramLabel = "PLAYER", description = "The seat.") int player,
      @Option(names = "--revoke", description = "End the seat's token, and make no new one.")
          boolean revoke)
      throws IOException {
    return issueOrRevoke(
        ApiClient.gamePath(id) + "/players/" + player + "/token",
        new Caller.Seat(id, player),
        revoke);
  }

  private int change(String method, String id, String seats, @Nullable Object holder, Revision seen)
      throws IOException {
    NavigableSet<Integer> players = SeatNumbers.read(seats);
    JsonNode answer = api().get(ApiClient.gamePath(id));
    GameDescription before = api().game(answer);
    // Before the first change, so that a range with one wrong seat changes nothing.
    for (int player : players) {
      if (player < 1 || player > before.seats().size())
        throw new BadInputException(
            "there is no player %s; game %s has %s"
                .formatted(player, id, Text.count(before.seats().size(), "seat")));
      SeatDescription seat = before.seats().get(player - 1);
      if (seat.computer() && seat.fromTurn() == null)
        throw new BadInputException(
            "the rules play seat "
                + player
                + " themselves, by a setting that the game was created with");
      if (players.size() > 1 && before.over() && seat.fromTurn() != null)
        throw new BadInputException(
            "game "
                + id
                + " is "
                + before.state()
                + ", so seat "
                + player
                + " no longer changes hands");
    }
    for (int player : players)
      answer =
          api()
              .send(
                  method,
                  ApiClient.gamePath(id) + "/seats/" + player,
                  holder,
                  player == players.first() ? seen.headers() : new String[0]);
    GameDescription after = api().game(answer);
    return print(
        answer,
        () -> {
          for (int player : players)
            console.say(words(before.seats().get(player - 1), after.seats().get(player - 1)));
          new GameText(after).advice().forEach(console::say);
        });
  }

  private static String words(SeatDescription before, SeatDescription after) {
    String now =
        "Seat " + after.player() + (after.taken() ? " is held by " + after.name() : " is empty");
    return now
        + (after.earlier().size() > before.earlier().size()
            ? "; " + before.name() + " has left it."
            : ".");
  }
}
