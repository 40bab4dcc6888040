package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.projections.cactus.HostLog;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.hostfiles.Delivery;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.TurnsSkipped;
import dev.turnlog.schemas.cactus.CactusHst;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/**
 * Tells the host what a run did, or would do.
 *
 * @param outlastsRehost knows the entries by which nothing is lost if they are voided
 */
record RunReport(
    Console console,
    JournalSession<Chronicle> session,
    List<Entry> added,
    int turn,
    TurnSettings settings,
    LongPredicate outlastsRehost) {
  void tell() {
    added.stream()
        .flatMap(entry -> entry.all(TurnsSkipped.class).stream())
        .forEach(gap -> console.warn(HostLog.describe(gap)));
    adoption()
        .ifPresent(
            adopted -> console.say("Adopted " + CactusHst.NAME + " as of turn " + adopted + "."));
    tellChangeOfRules("is");
    console.say(outcome("is"));
    added.stream()
        .flatMap(entry -> entry.all(TurnRehosted.class).stream())
        .map(TurnRehosted::voided)
        .filter(
            run ->
                LongStream.rangeClosed(run.firstSequence() + 1, run.lastSequence())
                    .anyMatch(outlastsRehost.negate()))
        .forEach(
            run ->
                console.warn(
                    (run.lastSequence() == run.firstSequence() + 1
                            ? "entry " + run.lastSequence() + " is"
                            : "entries "
                                + (run.firstSequence() + 1)
                                + " to "
                                + run.lastSequence()
                                + " are")
                        + " void as well; later turns, commands and corrections must come again"));
  }

  void tellDryRun(Delivery delivery) {
    adoption()
        .ifPresent(
            adopted ->
                console.say("Would adopt " + CactusHst.NAME + " as of turn " + adopted + "."));
    session
        .follower()
        .scoredTurn()
        .map(HostLog::of)
        .ifPresent(lines -> lines.forEach(console::say));
    tellChangeOfRules("would be");
    console.say(outcome("would be"));
    console.say(
        "Dry run: nothing was written. A real run would add "
            + Text.count(added.size(), "entry", "entries")
            + " to the journal, and bring up to date: "
            + String.join(", ", delivery.fileNames()));
  }

  private void tellChangeOfRules(String is) {
    if (settings.fromOriginal() && !added.isEmpty())
      console.say(
          "The game "
              + is
              + " taken over from the original add-on, "
              + (settings.settings().quirks()
                  ? "with its quirks, which stay until --no-quirks."
                  : "without its quirks."));
    if (added.stream().anyMatch(entry -> entry.first(GameResumed.class).isPresent()))
      console.say(
          "The game "
              + is
              + " upgraded to version "
              + session.game().rulesVersion()
              + " of the rules. Earlier turns stay as they are.");
  }

  private Optional<Integer> adoption() {
    return added.stream()
        .filter(entry -> !Shadowing.isTakeover(entry.input()))
        .flatMap(entry -> entry.all(TurnAdopted.class).stream())
        .map(TurnAdopted::turn)
        .findFirst();
  }

  private String outcome(String is) {
    String subject = "Turn " + turn + " of " + session.game().id();
    Optional<ScoredTurn> scored = session.follower().scoredTurn();
    if (scored.isEmpty())
      return subject + " was scored before its state was adopted; turnlog goes on with the next.";
    Entry closing = scored.get().closing();
    String proof =
        " as entry " + closing.sequence() + ", proof " + turn + ":" + scored.get().proof() + ".";
    if (added.stream().noneMatch(entry -> entry.first(TurnClosed.class).isPresent())) {
      return subject + " was already scored" + proof + " Nothing is counted twice.";
    }
    String verb = closing.first(TurnRehosted.class).isPresent() ? " rehosted" : " scored";
    return subject
        + " "
        + is
        + verb
        + proof
        + (scored.get().the(StandingsPublished.class).ended() ? " The game is over." : "");
  }
}
