package dev.turnlog.deploy.zerox;

import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.zerox.WorldMap;
import dev.turnlog.projections.zerox.ZeroxPresenter;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.zerox.AgentStatus;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.Zerox;
import dev.turnlog.schemas.zerox.agent.Senses;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A person steers one agent. */
final class ZeroxTerminal {

  private static final ZeroxPresenter PRESENTER = new ZeroxPresenter();
  private static final Pattern SHORT_VERB =
      Pattern.compile("^(\\d+ ?: ?)?([lamsw])(?= |$)", Pattern.CASE_INSENSITIVE);
  private static final Map<String, String> VERBS =
      Map.of("l", "look_around", "a", "look_at", "m", "move_to", "s", "split", "w", "wait");

  private final PlayedSeat seat;
  private final Prompt prompt;
  private final Console console;

  private final Senses senses;

  ZeroxTerminal(PlayedSeat seat, Prompt prompt, Console console) {
    this.seat = seat;
    this.prompt = prompt;
    this.console = console;
    List<Entry> openings = seat.openings();
    senses = new Senses(viewIn(openings.get(0)));
    openings.stream().skip(1).map(this::viewIn).forEach(senses::perceive);
  }

  void play() {
    console.say("Zero X. Be the biggest when time is up. Type help for the commands.");
    report(seat.shown());
    while (!seat.ended()) {
      if (viewIn(seat.shown()).status() == AgentStatus.READY && !takeOrder()) return;
      for (Entry closed : seat.finishTurn(CloseCause.ORDERS_COMPLETE)) {
        AgentView view = viewIn(closed);
        senses.perceive(view);
        if (view.status() == AgentStatus.READY
            || !view.notices().isEmpty()
            || view.placing() != null) {
          console.say("");
          report(closed);
        }
      }
    }
  }

  /** Asks until an action is ordered; false if the person leaves instead. */
  private boolean takeOrder() {
    while (!seat.takesNoMore()) {
      String line = Text.printable(prompt.ask("zerox> ").orElse("quit")).strip();
      switch (line.toLowerCase(Locale.ROOT)) {
        case "quit", "q" -> {
          return false;
        }
        case "help", "?" -> help();
        case "map" -> WorldMap.of(senses).forEach(console::say);
        case "" -> report(seat.shown());
        default -> {
          Entry answer = seat.send(Text.cut(spellOut(line), Limits.COMMAND_CHARS));
          if (answer.first(Event.Rejection.class).isEmpty()) return true;
          report(answer);
        }
      }
    }
    console.say("This tick takes no more commands, and passes without an action.");
    return true;
  }

  private void help() {
    PRESENTER.help().forEach(console::say);
    console.say("At this terminal l, a, m, s and w are short for the five actions.");
    console.say("map shows all you have seen, an empty line repeats the report, quit leaves.");
  }

  private void report(Entry entry) {
    PRESENTER.report(entry, seat.player()).forEach(console::say);
  }

  private static String spellOut(String line) {
    return SHORT_VERB
        .matcher(line)
        .replaceFirst(verb -> "$1" + VERBS.get(verb.group(2).toLowerCase(Locale.ROOT)));
  }

  private AgentView viewIn(Entry opening) {
    return Zerox.viewOf(opening, seat.player()).orElseThrow();
  }
}
