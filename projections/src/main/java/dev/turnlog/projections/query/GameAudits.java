package dev.turnlog.projections.query;

import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.journal.Finding;
import java.util.List;

/** The audits of the games that this node holds. */
public interface GameAudits {
  /** Decides a game's inputs again, those that were verified before excepted. */
  Finding audit(GameView game);

  /** Of the games whose last audit on this node has failed. */
  List<Finding> failures();
}
