package dev.turnlog.deploy.zerox;

import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.RemoteSeat;
import dev.turnlog.deploy.play.SeatOptions;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.ingest.zerox.AgentBots;
import dev.turnlog.ingest.zerox.AgentJars;
import dev.turnlog.ingest.zerox.Entrant;
import dev.turnlog.projections.zerox.ZeroxPresenter;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.zerox.Wait;
import dev.turnlog.schemas.zerox.Zerox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Let your Zero X agent play a seat on a site, from this machine, until the game ends.")
public final class AgentCommand extends ConsoleCommand {
  private static final ZeroxPresenter PRESENTER = new ZeroxPresenter();

  /** A turn without a deadline would otherwise wait for ever. */
  private static final String PASS = new Wait(1).command();

  @Mixin private SeatOptions site;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description =
          "A jar with your agent, or with its libraries. Its code runs here, with your rights.")
  private List<Path> jars = new ArrayList<>();

  @Option(
      names = "--enter",
      required = true,
      paramLabel = "CLASS",
      description = "The full name of the agent's class.")
  private String className;

  @Override
  public Integer call() throws IOException {
    try (AgentJars own = new AgentJars(jars)) {
      List<Entrant> entrant = own.entrants(List.of(className));
      RemoteSeat remote = site.join(console);
      if (!remote.ruleset().equals(Zerox.RULESET))
        throw new BadInputException(
            "this is a game of " + remote.ruleset() + ", and an agent plays only zerox");
      console.say(className + " plays as agent " + Zerox.codeName(remote.player()) + ".");
      remote.playWith(
          seat ->
              play(
                  seat,
                  new AgentBots(
                      seat.player(),
                      entrant,
                      (player, thrown) ->
                          console.warn("the agent has thrown " + thrown + ", and loses a tick"))));
    }
    return ExitStatus.DONE;
  }

  /** The agent is shown every earlier turn too, so that it can be stopped and started again. */
  private void play(PlayedSeat seat, Bots agent) {
    for (List<Entry> unseen = seat.openings();
        ;
        unseen = seat.finishTurn(CloseCause.ORDERS_COMPLETE)) {
      List<Bots.Move> moves = List.of();
      for (Entry opening : unseen) moves = agent.movesAfter(opening);
      if (seat.ended()) break;
      if (PRESENTER.awaits(seat.shown(), seat.player())
          && (moves.isEmpty() || !counts(seat, moves.get(0).text()))) seat.send(PASS);
    }
    PRESENTER.report(seat.shown(), seat.player()).forEach(console::say);
  }

  private boolean counts(PlayedSeat seat, String action) {
    Entry answer = seat.send(action);
    if (PRESENTER.completesOrders(answer)) return true;
    console.warn(
        Text.quote(action)
            + " loses a tick: "
            + String.join(" ", PRESENTER.report(answer, seat.player())));
    return false;
  }
}
