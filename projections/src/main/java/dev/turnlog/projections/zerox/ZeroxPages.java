package dev.turnlog.projections.zerox;

import dev.turnlog.projections.pages.Form;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.pages.SeatPage;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.Optional;

/** An agent's page, for a person who steers it by hand. */
public final class ZeroxPages implements RulesetPages {
  @Override
  public String ruleset() {
    return Zerox.RULESET;
  }

  @Override
  public Optional<String> howItEnded(GameView view) {
    return Optional.of("Time ran out, and the agents were placed by their size.");
  }

  @Override
  public Page seatPage(SeatPage seat) {
    return new Page("zerox/seat", AgentPage.of(seat));
  }

  /**
   * A button of the direction pad gives DX and DY, and any other its whole action. A typed one is
   * for the chosen population, unless it names one.
   */
  @Override
  public String commandIn(Form form) {
    String actor = form.has("population") ? form.text("population") + ": " : "";
    if (form.has("toward")) return actor + form.text("verb") + " " + form.text("toward");
    if (form.has("look")) return actor + "look_around";
    if (form.has("wait")) return "wait " + form.text("ticks");
    String typed = form.text("text");
    return typed.matches("(?is)|\\d+ ?:.*|wait\\b.*") ? typed : actor + typed;
  }
}
