package dev.turnlog.deploy.cactus.backfill;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.cactus.TurnRanges;
import dev.turnlog.deploy.cactus.backfill.Backups.Moment;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Scores each backed-up turn again, and holds the journal to the state that was recorded for it.
 */
final class Backfill {
  private static final int DIFFERENCES_NAMED = 3;

  /**
   * @param replayed how many turns came out as recorded
   * @param faults each place where the journal is not what the game would have had
   * @param remarks what else the host should know
   */
  record Result(
      int firstTurn,
      int lastTurn,
      Optional<Instant> lastTurnTime,
      int replayed,
      int inferred,
      List<String> faults,
      List<String> remarks) {}

  private final Backups backups;
  private final BackupReader reader;
  private final GrowingJournal journal;
  private final List<String> faults = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private @Nullable SavedTurn last;
  private int firstTurn;

  /** The last turn of which it is known whether it was scored. */
  private int knownTurn;

  private int replayed;
  private int inferred;

  Backfill(Backups backups, BackupReader reader, GrowingJournal journal) {
    this.backups = backups;
    this.reader = reader;
    this.journal = journal;
  }

  /** Empty if no backup holds a scored turn. */
  Optional<Result> run() throws IOException {
    for (int turn : backups.turns()) {
      if (!add(turn)) {
        leaveOutFrom(turn);
        break;
      }
    }
    if (last == null) return Optional.empty();
    remarks.addAll(last.remarks());
    return Optional.of(
        new Result(
            firstTurn, last.number(), last.end().time(), replayed, inferred, faults, remarks));
  }

  /** Returns false if the turn's backups are older than those before it. */
  private boolean add(int turn) throws IOException {
    Optional<SavedState> start = read(backups.startOf(turn));
    if (last != null
        && start.isPresent()
        && start.get().isOlderThan(last.end())
        && backups.of(turn, Moment.BEFORE_SCORING).isEmpty()) return false;
    Optional<SavedState> end =
        read(backups.of(turn, Moment.AFTER_RUN).or(() -> backups.startOf(turn + 1)));
    int scored = end.flatMap(SavedState::state).map(Snapshot::turn).orElse(0);
    if (scored > turn)
      throw new BadInputException(
          end.get().backup()
              + ": it should hold turn "
              + turn
              + ", but its cactus.hst is of turn "
              + scored);
    if (scored < turn) {
      skip(turn, end);
      return true;
    }
    Optional<Path> input = inputOf(turn);
    if (input.isEmpty()) return true; // its state comes in as the next turn's start
    // A stand-in may hold a cactus.ini that was edited after the turn.
    Path withIni =
        input.equals(backups.of(turn + 1, Moment.BEFORE_RUN))
            ? backups.startOf(turn).orElse(input.get())
            : input.get();
    return add(SavedTurn.read(turn, input.get(), withIni, end.orElseThrow(), reader), start);
  }

  private boolean add(SavedTurn turn, Optional<SavedState> start) throws IOException {
    if (last != null && start.isPresent()) SameGame.requireSameTurn(last, start.get());
    Optional<Snapshot> began =
        start
            .flatMap(SavedState::state)
            .filter(
                state ->
                    state.turn() < turn.number() && !journal.state().equals(Optional.of(state)));
    boolean startIsKnown = start.isPresent() || knownTurn == turn.number() - 1;
    if (began.isPresent()) adoptStart(turn, start.orElseThrow(), began.get());

    AuxHost2 close =
        turn.closeWithInferred(
            journal.state().orElseGet(() -> Cactus.stateBeforeFirst(turn.close())));
    List<String> differences = turn.result().differencesFrom(journal.rehearse(close));
    boolean follows = differences.isEmpty() && (startIsKnown || last == null);
    if (last != null) SameGame.require(last, turn, follows);
    if (last != null && turn.end().isOlderThan(last.end())) return false;

    begin(turn, start);
    if (follows || startIsKnown) {
      journal.take(close);
      inferred += close.commands().size() - turn.close().commands().size();
    }
    if (follows) {
      replayed++;
    } else {
      journal.adopt(turn.result(), close.activePlayers());
      faults.add(
          (startIsKnown ? cannotBeReproduced(turn, differences) : missingUpTo(turn.number() - 1))
              + " The state of turn "
              + turn.number()
              + " is adopted from "
              + turn.end().backup().getFileName()
              + ".");
    }
    last = turn;
    knownTurn = turn.number();
    return true;
  }

  private void begin(SavedTurn turn, Optional<SavedState> start) throws IOException {
    if (firstTurn > 0) return;
    firstTurn = turn.number();
    journal.create(turn.close().settings(), start.map(SavedState::seed).orElse(0L), firstTurn);
  }

  private void adoptStart(SavedTurn turn, SavedState start, Snapshot began) throws IOException {
    int reached = journal.state().map(Snapshot::turn).orElse(0);
    if (began.turn() < reached)
      return; // an old cactus.hst was put back, and the turn's result shows what came of that
    begin(turn, Optional.of(start));
    faults.add(
        (began.turn() == reached
                ? "cactus.hst was changed after turn " + reached + "."
                : missingUpTo(began.turn()))
            + " The state of turn "
            + began.turn()
            + " is adopted from "
            + start.backup().getFileName()
            + ".");
    journal.adopt(TurnResult.of(began), turn.close().activePlayers());
  }

  /**
   * The next turn's first backup holds this turn's files too, unless the host has edited them
   * since.
   */
  private Optional<Path> inputOf(int turn) throws IOException {
    Optional<Path> own =
        backups.of(turn, Moment.BEFORE_SCORING).or(() -> backups.of(turn, Moment.AFTER_RUN));
    if (own.isPresent()) return own;
    Optional<Path> next = backups.of(turn + 1, Moment.BEFORE_RUN);
    if (next.isEmpty() || !reader.read(next.get(), files -> GameDirectory.isAt(turn, files)))
      return Optional.empty();
    if (backups.hasAny(Moment.AFTER_RUN))
      faults.add(
          "The backup from after turn "
              + turn
              + " is missing, so "
              + next.get().getFileName()
              + " stands in for it.");
    return next;
  }

  private void skip(int turn, Optional<SavedState> end) {
    if (end.isEmpty()) {
      if (turn == backups.turns().last())
        remarks.add("no backup has the result of turn " + turn + ", so the journal ends before it");
      return;
    }
    if (last != null) {
      SameGame.requireName(last.end(), end.get());
      remarks.add("the add-on did not score turn " + turn + ", by " + end.get().backup());
    }
    if (last == null || knownTurn == turn - 1) knownTurn = turn;
  }

  /** A reset leaves the backups of the withdrawn turns behind, until those turns are run again. */
  private void leaveOutFrom(int first) throws IOException {
    SavedState newest = requireNonNull(last).end();
    for (int turn : backups.turns().tailSet(first)) {
      for (SavedState later : read(backups.of(turn, Moment.AFTER_RUN)).stream().toList()) {
        SameGame.requireName(newest, later);
        if (later.state().filter(state -> state.turn() == turn).isPresent())
          SameGame.require(
              last, SavedTurn.read(turn, later.backup(), later.backup(), later, reader), false);
        if (!later.isOlderThan(newest))
          throw SameGame.twoGames(
              newest,
              read(backups.startOf(first).or(() -> backups.of(first, Moment.AFTER_RUN)))
                  .orElseThrow(),
              "it is older, though it is of a later turn");
      }
    }
    remarks.add(
        "the backups from turn "
            + first
            + " on are older than "
            + newest.backup().getFileName()
            + ", so a reset has withdrawn those turns; they are left out");
  }

  private Optional<SavedState> read(Optional<Path> backup) throws IOException {
    return backup.isPresent()
        ? Optional.of(SavedState.read(backup.get(), reader))
        : Optional.empty();
  }

  private String missingUpTo(int turn) {
    return "There is no backup of "
        + TurnRanges.of(IntStream.rangeClosed(Math.min(knownTurn + 1, turn), turn).boxed().toList())
        + ".";
  }

  private static String cannotBeReproduced(SavedTurn turn, List<String> differences) {
    return "Turn "
        + turn.number()
        + " cannot be reproduced: "
        + String.join("; ", differences.subList(0, Math.min(DIFFERENCES_NAMED, differences.size())))
        + (differences.size() > DIFFERENCES_NAMED
            ? "; and " + (differences.size() - DIFFERENCES_NAMED) + " more."
            : ".");
  }
}
