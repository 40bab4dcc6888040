package dev.turnlog.deploy.play;

import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import java.util.Locale;

/** Plays a seat of any hosted game, a line for each command, by its presenter's texts alone. */
public record TextTerminal(
    HostedPresenter presenter, PlayedSeat seat, Prompt prompt, Console console) {
  public void play() {
    console.say(presenter.title() + ". Type help for the commands.");
    report(seat.shown());
    while (!seat.ended()) {
      if (presenter.awaits(seat.shown(), seat.player()) && !takeOrders()) return;
      seat.finishTurn(CloseCause.ORDERS_COMPLETE).forEach(this::report);
    }
    console.say("The game is over.");
  }

  /** Asks until the turn's orders are complete; false if the person leaves instead. */
  private boolean takeOrders() {
    while (!seat.takesNoMore()) {
      String line = prompt.ask(presenter.ruleset() + "> ").orElse("quit").strip();
      switch (line.toLowerCase(Locale.ROOT)) {
        case "quit" -> {
          return false;
        }
        case "help" -> help();
        case "" -> report(seat.shown());
        default -> {
          if (send(line)) return true;
        }
      }
    }
    console.say("This turn takes no more commands, and closes with the orders as they stand.");
    return true;
  }

  /** Returns whether that has completed the orders. */
  private boolean send(String line) {
    Entry answer;
    try {
      answer = seat.send(line);
    } catch (BadInputException e) {
      console.say("Refused: " + e.getMessage() + ".");
      return false;
    }
    report(answer);
    answer
        .first(Event.Rejection.class)
        .flatMap(rejection -> presenter.adviceOn(rejection.reason().name()))
        .ifPresent(console::say);
    return presenter.completesOrders(answer);
  }

  private void help() {
    presenter.help().forEach(console::say);
    console.say("An empty line repeats the report, and quit leaves.");
  }

  private void report(Entry entry) {
    presenter.report(entry, seat.player()).forEach(console::say);
  }
}
