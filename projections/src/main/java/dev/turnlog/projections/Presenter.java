package dev.turnlog.projections;

import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Bookkeeping;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Standing;
import java.util.Optional;

/** Puts one ruleset's entries into words. A game lists it as its {@link Bookkeeping} service. */
public interface Presenter extends Bookkeeping {
  @Override
  String ruleset();

  @Override
  Bookkeeper bookkeeper(int player);

  /** How many seats a game has. They are numbered from 1. */
  default int seats(GameSummary game) {
    return game.scores() == null
        ? 0
        : game.scores().standings().stream().mapToInt(Standing::player).max().orElse(0);
  }

  /** How to mend a command that these rules rejected, given the name of their reason. */
  default Optional<String> adviceOn(String rejection) {
    return Optional.empty();
  }
}
