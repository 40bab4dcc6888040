package dev.turnlog.deploy.cactus.game;

import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.demo.Demo;
import dev.turnlog.deploy.demo.DemoSite;
import dev.turnlog.deploy.terminal.ProgressBar;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.site.GameActs;
import dev.turnlog.processor.site.Expectation;
import dev.turnlog.processor.site.GameEdit;
import dev.turnlog.schemas.Reply;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.site.GameState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Three generated games, sent through Kafka as players and a host program would send them. */
final class CactusDemo {
  private static final int TURNS = 70;

  /** The last game stops here, and so is still running. */
  private static final int TURNS_SO_FAR = 40;

  private CactusDemo() {}

  private static List<SampleGame> games() {
    return List.of(
        new SampleGame("agave", 1, List.of(), 60),
        new SampleGame(
            "blanco",
            2,
            List.of(
                new Setting("KeepCactus", "Yes"),
                new Setting("RebuildCactus", "Yes"),
                new Setting("CactusLimit", "12")),
            60),
        new SampleGame(
            "reposado",
            3,
            List.of(
                new Setting("CostMultiplier", "1"),
                new Setting("CostPower", "1"),
                new Setting("MinScore", "-20")),
            60));
  }

  static void play(Demo demo) {
    InputSender inputs = demo.service().bean(InputSender.class);
    List<SampleGame> games = games();
    try (ProgressBar bar =
        new ProgressBar(demo.console(), "Turns", (games.size() - 1L) * TURNS + TURNS_SO_FAR)) {
      Demo.await(games.stream().map(game -> inputs.send(game.id(), game.creation())))
          .forEach(reply -> inputs.whenVisible(reply).join());
      for (SampleGame game : games) new DemoSite(demo.service()).seatPeople(game.id(), 5, 1, 3, 8);
      for (int turn = 1; turn <= TURNS; turn++)
        playTurn(turn <= TURNS_SO_FAR ? games : games.subList(0, games.size() - 1), inputs, bar);
    }
    demo.service()
        .bean(GameActs.class)
        .change(games.get(0).id(), GameEdit.ofState(GameState.FINISHED), Expectation.ANY);
    for (SampleGame game : games) demo.printStandings(game.id());
  }

  /**
   * The two inbound topics have no common order, so a turn closes once its commands have their
   * verdicts.
   */
  private static void playTurn(List<SampleGame> games, InputSender inputs, ProgressBar bar) {
    Map<String, SampleGame.Turn> turns = new LinkedHashMap<>();
    for (SampleGame game : games) turns.put(game.id(), game.nextTurn());
    Demo.await(
        turns.values().stream()
            .flatMap(turn -> turn.commands().stream())
            .map(command -> inputs.send(command.game(), command)));
    for (Reply reply :
        Demo.await(
            turns.entrySet().stream()
                .map(turn -> inputs.send(turn.getKey(), turn.getValue().close())))) {
      inputs.whenVisible(reply).join();
      bar.advance();
    }
  }
}
