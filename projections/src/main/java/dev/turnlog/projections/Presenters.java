package dev.turnlog.projections;

import dev.turnlog.projections.ledger.Bookkeeping;
import java.util.Optional;

/** The presenter of each ruleset. */
public final class Presenters {
  private Presenters() {}

  public static Presenter of(String ruleset) {
    return (Presenter) Bookkeeping.of(ruleset);
  }

  /** Empty if that ruleset is not installed. */
  public static Optional<Presenter> find(String ruleset) {
    return Bookkeeping.INSTALLED.stream()
        .filter(game -> game.ruleset().equals(ruleset))
        .map(Presenter.class::cast)
        .findFirst();
  }
}
