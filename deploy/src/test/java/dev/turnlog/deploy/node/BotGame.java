package dev.turnlog.deploy.node;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.demo.Demo;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Command;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One hosted game that computers play through a service, which closes each turn once their orders
 * are in.
 */
record BotGame(Service service, GamePlugin game) {
  private static final long SEED = 1;
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  /** The game is named after its ruleset. */
  void play() {
    String id = game.ruleset();
    InputSender inputs = service.bean(InputSender.class);
    Demo.await(
            Stream.of(
                inputs.send(id, Rulesets.RELEASED.newGame(id, game.sampleSettings(), SEED, 1))))
        .forEach(reply -> inputs.whenVisible(reply).join());
    Bots bots = game.bots(SEED);
    for (GameView view = view();
        !requireNonNull(view.summary().scores()).ended();
        view = awaitTurnAfter(view.summary().openTurn())) {
      int turn = view.summary().openTurn();
      List<Bots.Move> moves = bots.movesAfter(view.opening());
      Demo.await(
          IntStream.range(0, moves.size())
              .mapToObj(
                  i ->
                      inputs.send(
                          id,
                          new Command(
                              turn + "-" + i,
                              id,
                              moves.get(i).player(),
                              turn,
                              moves.get(i).text()))));
    }
  }

  private GameView awaitTurnAfter(int turn) {
    if (!service
        .bean(GameChanges.class)
        .await(game.ruleset(), TIMEOUT, () -> view().summary().openTurn() > turn)
        .join())
      throw new IllegalStateException("turn " + turn + " of " + game.ruleset() + " did not close");
    return view();
  }

  private GameView view() {
    return service.bean(GameViews.class).get(game.ruleset());
  }
}
