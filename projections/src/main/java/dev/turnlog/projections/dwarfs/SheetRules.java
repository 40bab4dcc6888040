package dev.turnlog.projections.dwarfs;

import dev.turnlog.schemas.dwarfs.DwarfsEvent;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.List;

/** The parts of the rules that work from one player's report alone. */
public interface SheetRules {
  /** What the rules would say to a sheet: a {@link SheetAccepted} or a {@link SheetRejected}. */
  DwarfsEvent read(String sheet, TurnReport view);

  /**
   * The same sheet as every version of the rules reads it, if it stands beneath a report's last
   * line.
   */
  default String withPlainHead(String sheet) {
    return sheet;
  }

  /** The orders that the computer would give in this player's place. */
  List<String> suggest(TurnReport view);
}
