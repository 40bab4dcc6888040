package dev.turnlog.deploy.cli.site;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.ingest.http.GameChange;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Outcome;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.GameStates;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Create, start, watch, pause, finish, archive and delete a site's games.")
public final class GameCommand extends SiteCommand {

  @Command(name = "list", description = "List the games, with the time left and who is awaited.")
  int list(
      @Option(
              names = "--state",
              completionCandidates = StateNames.class,
              paramLabel = "STATE",
              defaultValue = "",
              description =
                  "Any of running, paused, finished and archived, or all (default: all but archived).")
          String state,
      @Option(
              names = "--ruleset",
              paramLabel = "R",
              completionCandidates = RulesetNames.class,
              defaultValue = "",
              description = "Only games of this ruleset.")
          String ruleset,
      @Option(
              names = {"-q", "--search"},
              paramLabel = "TEXT",
              defaultValue = "",
              description = "Only games with this in their id or title.")
          String text)
      throws IOException {
    if (!ruleset.isEmpty()) Rulesets.RELEASED.newestVersion(ruleset); // it names a typo
    JsonNode games =
        api()
            .getAll(
                "/api/games?state=%s&ruleset=%s&q=%s&"
                    .formatted(
                        ApiClient.encode(state), ApiClient.encode(ruleset), ApiClient.encode(text)),
                "games");
    return print(
        games,
        () -> {
          List<List<String>> rows = new ArrayList<>();
          for (JsonNode game : games) rows.add(text(game).row());
          table(
              "There is no game to list. 'turnlog game create' makes one, and --state all shows archived ones.",
              GameText.LIST_HEAD,
              rows);
          games
              .valueStream()
              .filter(game -> game.path("awaited").isNull())
              .findFirst()
              .ifPresent(this::warnUnlessAwaitedIsShown);
        });
  }

  @Command(name = "show", description = "Show a game's state, deadline, seats and who is awaited.")
  int show(@Parameters(paramLabel = "ID", description = "The game.") String id) throws IOException {
    JsonNode game = api().get(ApiClient.gamePath(id));
    return print(
        game,
        () -> {
          text(game).details().forEach(console::say);
          warnUnlessAwaitedIsShown(game);
        });
  }

  @Command(name = "create", description = "Create a game. The same line again changes nothing.")
  int create(
      @Parameters(paramLabel = "ID", description = "The new game's id.") String id,
      @Option(
              names = "--ruleset",
              required = true,
              paramLabel = "R",
              completionCandidates = RulesetNames.class,
              description = "One of: ${COMPLETION-CANDIDATES}.")
          String ruleset,
      @Option(
              names = "--set",
              paramLabel = "Option=Value",
              description = "An option of the rules; see the game's page in docs.")
          @Nullable Map<String, String> settings,
      @Mixin PaceOptions pace,
      @Option(names = "--title", paramLabel = "TEXT", description = "What the pages call it.")
          @Nullable String title,
      @Option(
              names = "--anonymous",
              description = "Show only the host who plays, until the game is finished.")
          boolean anonymous,
      @Option(names = "--open", description = "Let people take its seats themselves.") boolean open,
      @Option(
              names = "--seed",
              paramLabel = "N",
              description = "The source of its chance (default: a secret one).")
          @Nullable Long seed)
      throws IOException {
    Map<String, @Nullable Object> request = new HashMap<>();
    request.put("ruleset", ruleset);
    request.put("settings", settings);
    request.put("turnSeconds", pace.turnSeconds());
    request.put("schedule", pace.schedule);
    request.put("early", pace.early);
    request.put("standIn", pace.standIn);
    request.put("title", title);
    request.put("anonymous", anonymous ? true : null);
    request.put("open", open ? true : null);
    request.put("seed", seed);
    request.values().removeIf(Objects::isNull);
    boolean isNew =
        api()
            .send("PUT", ApiClient.gamePath(id), request)
            .path("outcome")
            .asText()
            .equals(Outcome.TAKEN.name());
    if (!isNew) note("This game was created before.");
    JsonNode game = api().get(ApiClient.gamePath(id));
    int status = tell(game);
    note(api().game(game).journalTerms());
    return status;
  }

  @Command(
      name = "set",
      description = "Change a game's title, timing or anonymity, or open its seats or its journal.")
  int set(
      @Parameters(paramLabel = "ID", description = "The game.") String id,
      @Option(
              names = "--title",
              paramLabel = "TEXT",
              description = "What the pages call it; empty for its id.")
          @Nullable String title,
      @Mixin PaceOptions pace,
      @Option(
              names = "--deadline",
              paramLabel = "TIME",
              description =
                  "When the open turn ends: '2027-03-01 18:00' in this machine's time zone, an ISO time with its offset, or a length from now such as 36h.")
          @Nullable String deadline,
      @Option(
              names = "--anonymous",
              negatable = true,
              description = "Whether only the host sees who plays, until the game is finished.")
          @Nullable Boolean anonymous,
      @Option(
              names = "--open",
              negatable = true,
              description = "Whether people may take its empty seats themselves.")
          @Nullable Boolean open,
      @Option(
              names = "--journal",
              paramLabel = "WHO",
              description =
                  "Who may download the journal once the game is finished: players or everybody.")
          @Nullable String journal,
      @Mixin Revision seen)
      throws IOException {
    if (pace.isEmpty()
        && Stream.of(title, deadline, anonymous, open, journal).allMatch(Objects::isNull))
      throw new BadInputException(
          "name what to change: --title, --turn-length, --schedule, --deadline, --[no-]early, --stand-in, --[no-]open, --[no-]anonymous or --journal");
    int status =
        change(
            id,
            new GameChange(
                null,
                title,
                pace.turnSeconds(),
                deadline == null ? null : PaceOptions.deadlineIn(deadline).toString(),
                anonymous,
                journal,
                pace.schedule,
                pace.early,
                pace.standIn,
                open),
            seen);
    if (journal != null) note(api().game(api().get(ApiClient.gamePath(id))).journalTerms());
    return status;
  }

  @Command(name = "start", description = "Let a new game's time run, though some seats are not in.")
  int start(@Parameters(paramLabel = "ID", description = "The game.") String id)
      throws IOException {
    return tell(api().send("POST", ApiClient.gamePath(id) + "/start", null));
  }

  @Command(
      name = "pause",
      description = "Stop a game's clock and its computer players. Orders are still taken.")
  int pause(
      @Parameters(paramLabel = "ID", description = "The game.") String id, @Mixin Revision seen)
      throws IOException {
    return change(id, to(GameState.PAUSED), seen);
  }

  @Command(
      name = "continue",
      aliases = "resume",
      description = "Let a paused game go on, with the time that was left.")
  int goOn(
      @Parameters(paramLabel = "ID", description = "The game.") String id, @Mixin Revision seen)
      throws IOException {
    return change(id, to(GameState.RUNNING), seen);
  }

  @Command(name = "finish", description = "End a game for good, or take one out of the archive.")
  int finish(
      @Parameters(paramLabel = "ID", description = "The game.") String id, @Mixin Revision seen)
      throws IOException {
    return change(id, to(GameState.FINISHED), seen);
  }

  @Command(name = "archive", description = "Take a finished game off the default lists.")
  int archive(
      @Parameters(paramLabel = "ID", description = "The game.") String id, @Mixin Revision seen)
      throws IOException {
    return change(id, to(GameState.ARCHIVED), seen);
  }

  @Command(
      name = "close",
      description = "Close a hosted game's open turn now, with the orders that are in.")
  int close(
      @Parameters(paramLabel = "ID", description = "The game.") String id,
      @Option(
              names = "--turn",
              paramLabel = "N",
              description = "Only this turn, so that running the line again closes no second one.")
          @Nullable Integer turn)
      throws IOException {
    GameDescription game = hosted(id);
    int closed = turn == null ? game.openTurn() : turn;
    if (closed >= game.openTurn() || closed < 1)
      api().send("POST", ApiClient.gamePath(id) + "/turns/" + closed + "/close", null);
    note("Turn " + closed + (closed >= game.openTurn() ? " is closed." : " was closed before."));
    return tell(api().get(ApiClient.gamePath(id)));
  }

  @Command(
      name = "rehost",
      description =
          "Play a hosted game's earlier turn again with the same orders, and void all that followed it.")
  int rehost(
      @Parameters(paramLabel = "ID", description = "The game.") String id,
      @Option(names = "--turn", required = true, paramLabel = "N", description = "The turn.")
          int turn,
      @Option(names = "--yes", description = "Confirm it.") boolean yes)
      throws IOException {
    GameDescription game = hosted(id);
    if (!yes)
      throw new BadInputException(
          "this voids the result of turn %s and every order, turn and correction since, up to turn %s%s; add --yes"
              .formatted(
                  turn,
                  game.openTurn(),
                  game.over()
                      ? ". The game has ended, so its players may have read each other's secrets in the journal"
                      : ""));
    String key = "rehost-after-" + game.sequence();
    JsonNode verdict =
        api()
            .send(
                "POST",
                ApiClient.gamePath(id) + "/turns/" + turn + "/rehost",
                null,
                "Idempotency-Key",
                key);
    if (verdict.path("sequence").asLong() <= game.sequence())
      note(
          "Nothing was rehosted: turn "
              + turn
              + " is the last, and under the same rules it would come out the same.");
    return tell(api().get(ApiClient.gamePath(id)));
  }

  @Command(
      name = "delete",
      description = "Remove a game from every list, route, export and backup, for good.")
  int delete(
      @Parameters(paramLabel = "ID", description = "The game.") String id,
      @Option(names = "--yes", description = "Confirm it.") boolean yes,
      @Mixin Revision seen)
      throws IOException {
    if (!yes)
      throw new BadInputException(
          "deleting game "
              + Text.quote(id)
              + " cannot be undone, and its id is not used again; add --yes");
    api().send("DELETE", ApiClient.gamePath(id), null, seen.headers());
    return print(
        Map.of("game", id, "deleted", true), () -> console.say("Game " + id + " is deleted."));
  }

  /** For the help and for completion. */
  static final class RulesetNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Rulesets.RELEASED.rulesets().stream().map(Ruleset::name).distinct().iterator();
    }
  }

  static final class StateNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(GameState.values()).map(GameStates::name), Stream.of("all"))
          .iterator();
    }
  }

  private GameDescription hosted(String id) throws IOException {
    GameDescription game = api().game(api().get(ApiClient.gamePath(id)));
    if (!game.hosted())
      throw new BadInputException(
          "a "
              + game.ruleset()
              + " turn is closed by its host program, through 'turnlog host --server'");
    return game;
  }

  private int change(String id, GameChange change, Revision seen) throws IOException {
    return tell(api().send("POST", ApiClient.gamePath(id), change, seen.headers()));
  }

  private int tell(JsonNode game) throws IOException {
    return print(
        game,
        () -> {
          console.say(text(game).headline());
          text(game).notes().forEach(console::say);
          text(game).advice().forEach(console::say);
        });
  }

  private void warnUnlessAwaitedIsShown(JsonNode game) {
    if (game.path("awaited").isNull())
      note(
          "Who is awaited is not shown, since TURNLOG_TOKEN holds neither the host's token nor a player's.");
  }

  private GameText text(JsonNode game) throws IOException {
    return new GameText(api().game(game));
  }

  private static GameChange to(GameState state) {
    return new GameChange(
        GameStates.name(state), null, null, null, null, null, null, null, null, null);
  }
}
