package dev.turnlog.projections.cactus.web;

import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Outlook;
import dev.turnlog.schemas.cactus.Snapshot;
import java.util.List;

/** Tries a player's commands on the rules, ahead of the close. */
public interface Rehearsals {
  /**
   * What the player's orders would come to.
   *
   * @param now the state after the last entry that published standings
   * @param last the last close, whose colonies and settings stand in for the next one's
   */
  Outlook of(int rulesVersion, Snapshot now, AuxHost2 last, int player, List<CommandLine> queued);
}
