package dev.turnlog.deploy.raiders;

import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.raiders.Bridge;
import dev.turnlog.projections.raiders.LookCommands;
import dev.turnlog.projections.raiders.RaidersPresenter;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.raiders.CommandWords;
import dev.turnlog.schemas.raiders.PauseReason;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.VesselsOrdered;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The command line. Views are answered here; everything else goes to the referee. */
record RaidersTerminal(PlayedSeat seat, Console console) {
  private static final HostedPresenter PRESENTER = new RaidersPresenter();

  void run(Prompt prompt) {
    console.say("Waves of Raiders. Type help for the commands.");
    say(bridge().fullReport());
    while (true) {
      Bridge bridge = bridge();
      Optional<String> line = prompt.ask(bridge.situation().hour() + "h> ");
      if (line.isEmpty()) return;
      List<String> words = CommandWords.split(line.get(), bridge.vessels());
      if (words.isEmpty()) continue;
      String verb = words.get(0).toLowerCase(Locale.ROOT);
      if (verb.equals("quit") || verb.equals("q")) return;
      try {
        new LookCommands(bridge, words.subList(1, words.size()))
            .answer(verb)
            .ifPresentOrElse(this::say, () -> order(verb, line.get()));
      } catch (BadInputException e) {
        console.say("Refused: " + e.getMessage() + ".");
      }
    }
  }

  private void order(String verb, String line) {
    if (seat.ended()) throw new BadInputException("the game is over; look around, or quit");
    if (verb.equals("r") && seat.takesNoMore()) {
      console.say("This pause takes no more commands; running with the orders as they stand.");
      closeTurn(CloseCause.HOST);
      return;
    }
    Entry entry = seat.send(line);
    say(PRESENTER.report(entry, Raiders.COMMANDER));
    if (entry.first(OrdersComplete.class).isPresent()) closeTurn(CloseCause.ORDERS_COMPLETE);
  }

  private void closeTurn(CloseCause cause) {
    seat.finishTurn(cause);
    Bridge bridge = bridge();
    say(
        bridge.situation().pauses().contains(PauseReason.NEW_WAVE)
            ? bridge.fullReport()
            : bridge.shortReport());
  }

  /** Read from the journal each time, so that a resumed game looks as it did when it was left. */
  private Bridge bridge() {
    Bridge bridge = Bridge.at(seat.shown());
    for (Entry command : seat.commands()) {
      for (VesselsOrdered ordered : command.all(VesselsOrdered.class))
        bridge = bridge.after(ordered);
    }
    return bridge;
  }

  private void say(List<String> lines) {
    lines.forEach(console::say);
  }
}
