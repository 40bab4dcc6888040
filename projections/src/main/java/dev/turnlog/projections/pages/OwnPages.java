package dev.turnlog.projections.pages;

import dev.turnlog.projections.store.GameView;
import java.util.List;

/** Finds the pages that a game brings. */
public record OwnPages(List<RulesetPages> installed) {
  private static final RulesetPages AS_TEXT = () -> "";

  public RulesetPages of(GameView game) {
    return installed.stream()
        .filter(own -> own.ruleset().equals(game.summary().ruleset()))
        .findFirst()
        .orElse(AS_TEXT);
  }
}
