package dev.turnlog.deploy.demo;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.node.Service;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.pages.Names;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Reply;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDescription;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Plays generated games of every built-in ruleset through a service's Kafka. */
public record Demo(Service service, Console console) {
  /** {@code staying} says whether the service will still be there when this returns. */
  public void play(boolean staying) {

    DemoSite site = new DemoSite(service);
    site.addPeople();
    Plugins builtIn = Plugins.INSTALLED.builtIn();
    List<CompletableFuture<Void>> hosted =
        builtIn.hosted().stream()
            .map(
                game ->
                    CompletableFuture.runAsync(
                        () -> site.playOut(game), task -> new Thread(task, game.ruleset()).start()))
            .toList();
    for (GamePlugin game : builtIn.games()) if (game instanceof DemoGames own) own.playIn(this);
    hosted.forEach(CompletableFuture::join);
    for (GamePlugin game : builtIn.hosted()) {
      printStandings(game.ruleset());
      site.start(game);
    }
    console.say("");
    if (staying) {
      service.describe().forEach(console::say);
      console.say("");
      console.say("Look at the games:  " + service.url());
      console.say("Play as Ada:        " + site.invitation());
      console.say("As the host:        " + service.hostLink());
      console.say("Ctrl-C stops it.");
    } else {
      console.say("Without --exit, the demo goes on serving at " + service.url());
    }
  }

  /** Waits for all the verdicts, and throws at a refusal. */
  public static List<Reply> await(Stream<CompletableFuture<Reply>> sending) {
    List<Reply> replies = sending.toList().stream().map(CompletableFuture::join).toList();
    for (Reply reply : replies) {
      if (reply.refusal() != null)
        throw new BadInputException(
            "game %s: %s; use an empty data folder"
                .formatted(reply.game(), reply.refusal().detail()));
    }
    return replies;
  }

  public void printStandings(String id) {
    GameView view = service.bean(GameViews.class).get(id);
    GameDescription game = service.bean(GameDescriptions.class).of(view, new Caller.Host());
    StandingsPublished scores = requireNonNull(view.summary().scores());
    console.say("");
    console.say(
        view.summary().game()
            + " after turn "
            + scores.turn()
            + (scores.ended() ? ", game over" : "")
            + " ("
            + view.sequence()
            + " journal entries)");
    for (Standing standing : scores.standings()) {
      console.say(
          String.format(
              Locale.ROOT,
              "%4d. %-28s %6d %+5d",
              standing.rank(),
              Names.of(game, standing.player()),
              standing.total(),
              standing.change()));
    }
  }
}
