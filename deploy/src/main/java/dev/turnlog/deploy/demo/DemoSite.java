package dev.turnlog.deploy.demo;

import dev.turnlog.deploy.node.Service;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.site.GameActs;
import dev.turnlog.ingest.site.GameCreation;
import dev.turnlog.ingest.site.PersonActs;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.site.ClockEdit;
import dev.turnlog.processor.site.Expectation;
import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.NewGameFacts;
import dev.turnlog.processor.site.SeatEdit;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameViews;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Gives the demo's games their people and computers, as a host would. */
public record DemoSite(Service service) {
  /** The person whom the demo's visitor signs in as. */
  static final String VISITOR = "ada";

  /** The first is the visitor. */
  private static final List<String> PEOPLE = List.of("Ada", "Bruno", "Chidi", "Dagny");

  private static final int TURN_SECONDS = 24 * 3600;

  void addPeople() {
    for (String name : PEOPLE)
      service.bean(PersonActs.class).describe(idOf(name), name, null, null, Expectation.ANY);
  }

  /** The visitor takes the first of the seats, and the other people the rest. */
  public void seatPeople(String game, int... seats) {
    for (int i = 0; i < seats.length; i++)
      seat(game, new SeatEdit(seats[i], idOf(PEOPLE.get(i)), false));
  }

  /** A game that computers play to its end. It is named after its ruleset. */
  void playOut(GamePlugin rules) {
    String game = rules.ruleset();
    Demo.await(
            Stream.of(
                service
                    .bean(InputSender.class)
                    .send(game, Rulesets.RELEASED.newGame(game, rules.sampleSettings(), 1, 1))))
        .forEach(reply -> service.bean(InputSender.class).whenVisible(reply).join());
    seatComputers(game, 1);
    while (!status(game).isOver()) {
      int turn = status(game).journal().openTurn();
      if (!service
          .bean(GameChanges.class)
          .await(
              game,
              Duration.ofMinutes(1),
              () -> status(game).journal().openTurn() > turn || status(game).isOver())
          .join())
        throw new IllegalStateException("turn " + turn + " of " + game + " did not close");
    }
  }

  /** A game against computers that waits for the visitor's first move. */
  void start(GamePlugin rules) {
    String game = "ada-" + rules.ruleset();
    String title = "Ada plays " + Presenters.of(rules.ruleset()).title();
    service
        .bean(GameCreation.class)
        .create(
            game,
            new GameCreation.Request(
                rules.ruleset(),
                rules.sampleSettings(),
                null,
                1,
                new NewGameFacts(title, false, false, false, ClockEdit.ofTurnLength(TURN_SECONDS))))
        .thenCompose(service.bean(InputSender.class)::whenVisible)
        .join();
    seatPeople(game, 1);
    seatComputers(game, 2);
  }

  URI invitation() {
    return service
        .url()
        .resolve(
            "/invitation/"
                + service
                    .bean(PersonActs.class)
                    .invite(VISITOR, PersonActs.USUAL_INVITATION)
                    .secret());
  }

  private void seatComputers(String game, int firstSeat) {
    for (int player = firstSeat; player <= status(game).seats(); player++)
      seat(game, new SeatEdit(player, null, true));
  }

  private GameStatus status(String game) {
    return service.bean(GameViews.class).status(game);
  }

  private void seat(String game, SeatEdit edit) {
    service.bean(GameActs.class).seat(game, edit, Expectation.ANY);
  }

  private static String idOf(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
