package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnlog.projections.cactus.HostLog;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a game directory's cactus.log tells of the last run, whichever program made it. */
public final class LastRun {
  private static final Pattern ORIGINAL = Pattern.compile("(?m)^Agave Tequilana v\\d");
  private static final Pattern VERDICT =
      Pattern.compile(
          "(?m)^\\s*best score: -?\\d+, votes: (-?\\d{1,5})/(-?\\d{1,5}) -> game (FINISHED|proceeds)\\s*$");

  private final String log;
  private final boolean delivered;

  public LastRun(Folder game) throws IOException {
    log = new String(game.read(HostLog.NAME).orElse(new byte[0]), ISO_8859_1);
    delivered = Delivery.hasReached(game);
  }

  boolean wasTheOriginals() {
    return turnlogsSettings().isEmpty() && ORIGINAL.matcher(log).find();
  }

  /** If the log has been cleared away, any other trace of turnlog counts. */
  boolean wasTurnlogs() {
    return turnlogsSettings().isPresent() || (delivered && !wasTheOriginals());
  }

  public Optional<CactusSettings> turnlogsSettings() {
    try {
      return HostLog.settingsIn(log);
    } catch (BadInputException damaged) {
      return Optional.empty();
    }
  }

  /** The original's result: its state file, with the tally and the end if it has logged them. */
  public TurnResult resultWith(Snapshot state, CactusSettings settings) {
    MatchResult verdict =
        VERDICT.matcher(log).results().reduce((earlier, later) -> later).orElse(null);
    if (verdict == null) return TurnResult.of(state);
    return new TurnResult(
        state,
        settings.enableFinish()
            ? new TurnResult.Votes(
                Integer.parseInt(verdict.group(1)), Integer.parseInt(verdict.group(2)))
            : null,
        verdict.group(3).equals("FINISHED"));
  }
}
