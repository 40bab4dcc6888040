package dev.turnlog.deploy.journal;

import dev.turnlog.processor.audit.Witness;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** The files in which a game directory holds its game's state, which must follow the journal. */
public interface StateFiles {
  /** Those of the game that is played in directories. */
  static StateFiles installed() {
    return GameParts.all(StateFiles.class).get(0);
  }

  /** Holds an audit to the directory's state. */
  Witness witness(Folder game) throws IOException;

  /** When the host program ran that turn, if it is the directory's last. */
  Optional<Instant> timeOf(int turn, Folder game) throws IOException;

  /** Takes an act into the directory's journal, and brings the state up to date. */
  OperatorAct.Done take(OperatorAct act, Folder game, JournalHome home) throws IOException;
}
