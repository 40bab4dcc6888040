package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.FileErrors;
import dev.turnlog.schemas.files.SavedText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lets the original add-on score a turn, and then journals the same input and compares. Whatever
 * goes wrong on turnlog's side is only a warning.
 */
final class ShadowRun {
  private static final Pattern END = Pattern.compile("(?im)^\\h*end\\h*=\\h*(\\d+)");

  /** The original would score a turn twice, and would start from nothing without its cactus.hst. */
  private static final Pattern HARMFUL_ADVICE =
      Pattern.compile("; [^;]*(?:run (?:this|it|the turn) again|delete it)[^;]*");

  /** Whatever can fail in turnlog. */
  interface Step<T> {
    T take() throws IOException;
  }

  /** The turn's input, which the original changes as it runs. */
  private record Before(HostJob job, TurnFiles files, Optional<Snapshot> state) {}

  private final Console console;

  ShadowRun(Console console) {
    this.console = console;
  }

  /** Returns the original's exit status. */
  int run(OriginalProgram original, Path directory, Step<HostJob> jobs) throws IOException {
    Optional<DirectoryLock> lock = attempt(() -> DirectoryLock.acquire(directory));
    try {
      Optional<Before> before = lock.flatMap(held -> attempt(() -> read(jobs.take())));
      int status = original.run();
      if (status != ExitStatus.DONE)
        console.warn(
            original.program()
                + " has failed with status "
                + status
                + ", so the turn is not compared");
      else
        before
            .flatMap(input -> attempt(() -> compare(input)))
            .ifPresent(lines -> lines.forEach(console::say));
      return status;
    } finally {
      lock.ifPresent(
          held ->
              attempt(
                  () -> {
                    held.close();
                    return held;
                  }));
    }
  }

  private <T> Optional<T> attempt(Step<T> step) {
    try {
      return Optional.of(step.take());
    } catch (IOException | RuntimeException | Error e) {
      String cause =
          e instanceof IOException io
              ? FileErrors.describe(io)
              : e instanceof BadInputException ? String.valueOf(e.getMessage()) : e.toString();
      console.warn(
          "this turn is not compared, and the original's result stands: "
              + HARMFUL_ADVICE.matcher(cause).replaceAll(""));
      return Optional.empty();
    }
  }

  private static Before read(HostJob job) throws IOException {
    return new Before(job, job.readTurn(), GameDirectory.readState(job.game()));
  }

  private static List<String> compare(Before before) throws IOException {
    HostJob job = before.job();
    int turn = before.files().turn();
    Snapshot state =
        GameDirectory.readState(job.game())
            .filter(found -> found.turn() == turn)
            .orElseThrow(
                () ->
                    new BadInputException(
                        job.game().file(CactusHst.NAME)
                            + ": the program has not scored turn "
                            + turn
                            + " into it"));
    try (Closeable unused = job.lockJournal()) {
      TurnDecision decision =
          new TurnDecision(job, before.files(), before.state(), Optional.empty());
      if (decision.session().follower().scoredTurn().isEmpty())
        throw new BadInputException("turn " + turn + " was scored before its state was adopted");
      TurnResult theirs = resultIn(job, state, decision.close().settings());
      JournalSession<Chronicle> session = decision.commit();
      List<String> differences =
          theirs.differencesFrom(session.follower().lastResult().orElseThrow());
      if (!differences.isEmpty())
        session.take(
            theirs.adoption(
                Shadowing.id(Adoption.idAfter(session)), decision.close().activePlayers()));
      session.commit();
      Checkpoint.save(job.home(), job.game(), session.game(), session.follower());
      return words("Turn " + turn + " of " + session.game().id(), differences);
    }
  }

  /**
   * c2host goes by c2ref.txt, so where the original has written that, it says whether the game
   * ends.
   */
  private static TurnResult resultIn(HostJob job, Snapshot state, CactusSettings settings)
      throws IOException {
    TurnResult logged = new LastRun(job.game()).resultWith(state, settings);
    Matcher end = END.matcher(job.game().readText("c2ref.txt").map(SavedText::body).orElse(""));
    return job.has(Flag.C2HOST) && settings.enableFinish() && end.find()
        ? new TurnResult(state, logged.votes(), !end.group(1).matches("0+"))
        : logged;
  }

  private static List<String> words(String turn, List<String> differences) {
    if (differences.isEmpty())
      return List.of(turn + " is compared with the original: no difference.");
    return Stream.concat(
            Stream.of(
                turn
                    + " is compared with the original: "
                    + Text.count(differences.size(), "difference")
                    + ". The journal follows the original."),
            differences.stream().map(what -> "  " + what))
        .toList();
  }
}
