package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.StateFiles;
import dev.turnlog.processor.audit.Witness;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.LastTurn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Hears an audit out, to learn how and when a journal's last turn was played. */
final class JournalEnd implements Witness {
  private long entry;
  private int turn;
  private boolean ended;
  private boolean hosted;

  @Override
  public void see(Verdict.Taken taken) {
    Entry seen = taken.entry();
    if (seen.input() instanceof CreateGame create)
      hosted = Presenters.of(create.ruleset()) instanceof HostedPresenter;
    seen.first(StandingsPublished.class).ifPresent(scores -> ended = scores.ended());
    if (seen.input() instanceof Input.Adoption adoption)
      ended = adoption.id().endsWith(Shadowing.ENDED);
    seen.first(TurnClosed.class)
        .map(TurnClosed::turn)
        .or(() -> seen.first(TurnAdopted.class).map(TurnAdopted::turn))
        .ifPresent(
            last -> {
              turn = last;
              entry = seen.sequence();
            });
  }

  @Override
  public List<String> conclude(Discrepancy.Place end) {
    return List.of();
  }

  /** The entry that closed or adopted the last turn. */
  long entry() {
    return entry;
  }

  /** Whether the game is over, but for the host's word. */
  boolean awaitsFinish() {
    return ended && !hosted;
  }

  /**
   * From the host's files, or else the journal's header, or else its file's date. Empty if the
   * service is to play on, which then runs the turn's clock.
   */
  Optional<Instant> timeOfLastTurn(Path path) throws IOException {
    if (entry == 0 || (hosted && !ended)) return Optional.empty();
    Path file = Files.isDirectory(path) ? HomeNote.journalFile(new Folder(path)) : path;
    Optional<Instant> byHost =
        Files.isDirectory(path)
            ? StateFiles.installed().timeOf(turn, new Folder(path))
            : Optional.empty();
    try (JournalReader reader = JournalReader.open(file)) {
      return Optional.of(
              byHost
                  .or(
                      () ->
                          reader.lastTurn().filter(last -> last.turn() == turn).map(LastTurn::time))
                  .orElse(Files.getLastModifiedTime(file).toInstant()))
          .filter(Instant.EPOCH::isBefore);
    }
  }
}
