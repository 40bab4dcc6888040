package dev.turnlog.deploy.plugin;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.journal.StateFiles;
import dev.turnlog.ingest.HostProgram;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.projections.ledger.Bookkeeping;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.ArrayList;
import java.util.List;

/** Hands the modules below their parts of the installed games. */
public final class InstalledParts implements GameParts {
  /** A kind is made only when it is asked for, since a short run needs few of them. */
  @Override
  public List<?> ofKind(Class<?> kind) {
    List<Object> parts = new ArrayList<>();
    for (GamePlugin game :
        requireNonNull(Plugins.INSTALLED, "the installed games cannot be read while one is loaded")
            .games()) {
      if (kind == GameFormats.class) parts.add(game.formats());
      else if (kind == Ruleset.class) parts.add(game.rules());
      else if (kind == Bookkeeping.class) parts.add(game.presenter());
      else if (kind == StateFiles.class) parts.addAll(game.stateFiles().stream().toList());
      else if (kind == HostProgram.class) parts.addAll(game.hostProgram().stream().toList());
      else throw new IllegalArgumentException("no game has a " + kind.getName());
    }
    return parts;
  }
}
