package dev.turnlog.deploy.journal;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.DueUpgrade;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.processor.replay.Replay;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.RefusalCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A verified journal, and the entries that a run means to add. Nothing lasts before the commit.
 *
 * @param <F> what is shown every entry, old and new
 */
public final class JournalSession<F extends Consumer<Entry>> {
  private final JournalHome home;
  private final Engine engine;
  private final GameMemory memory;
  private final F follower;
  private final List<JournalHome.Step> steps = new ArrayList<>();
  private int committed;

  /** Goes on from a memory and a follower that are up to date with the journal. */
  public JournalSession(JournalHome home, Rulebook rules, GameMemory memory, F follower) {
    this.home = home;
    this.engine = new Engine(rules);
    this.memory = memory;
    this.follower = follower;
  }

  /** Reads and verifies a journal; empty if there is none. {@code turn} may be closed again. */
  public static <F extends Consumer<Entry>> Optional<JournalSession<F>> open(
      JournalHome home, int turn, F follower) throws IOException {
    Optional<JournalSource> source = home.fetch();
    if (source.isEmpty()) return Optional.empty();
    try {
      GameMemory memory =
          new Replay(new Engine(Rulesets.RELEASED), source.get())
              .run(Set.of(turn), taken -> follower.accept(taken.entry()));
      return Optional.of(new JournalSession<>(home, Rulesets.RELEASED, memory, follower));
    } catch (Discrepancy e) {
      throw new BadInputException(
          home + ": damaged: " + e.getMessage() + "; restore it from a backup", e);
    } catch (BadInputException e) {
      throw e.at(home);
    }
  }

  /** The game with the new entries. */
  public GameMemory game() {
    return memory;
  }

  public F follower() {
    return follower;
  }

  /** The entries that this session has added. */
  public List<Entry> newEntries() {
    return steps.stream().map(step -> step.entry().entry()).toList();
  }

  public boolean adds(Class<? extends Event> type) {
    return newEntries().stream().anyMatch(entry -> entry.first(type).isPresent());
  }

  /**
   * Whether this is the input of the last turn closed. Asking adds nothing, as that turn is over.
   */
  public boolean lastClosedWith(Input.TurnClose close) {
    return close.turn() == memory.openTurn() - 1
        && engine.take(memory, close) instanceof Verdict.Duplicate;
  }

  /** Decides an input here. A repeat adds nothing; a refusal throws. */
  public void take(Input input) {
    Verdict verdict = engine.take(memory, input);
    if (verdict instanceof Verdict.Refused refused)
      throw refused(home, refused.code(), refused.detail());
    if (verdict instanceof Verdict.Taken taken) {
      steps.add(new JournalHome.Step(input, taken.sealed()));
      follower.accept(taken.entry());
    }
  }

  /** Takes a close or a rehost, after the upgrade that a service would make before it. */
  public void takeUnderNewestRules(Input input) {
    DueUpgrade.before(input, memory, engine.rulebook()).ifPresent(this::take);
    take(input);
  }

  /** Returns whether the journal is now sure to be as this session has it. */
  public boolean commit() throws IOException {
    List<JournalHome.Step> due = List.copyOf(steps.subList(committed, steps.size()));
    committed = steps.size();
    return home.commit(memory.id(), due);
  }

  public static BadInputException refused(JournalHome home, RefusalCode code, String detail) {
    String remedy =
        switch (code) {
          case TURN_CONFLICT -> "; pass --rehost to score it again";
          case TURN_NOT_IN_JOURNAL ->
              "; to go back that far, start a new journal from the saved state of the turn before";
          case SUSPENDED -> " with 'turnlog resume'";
          default -> "";
        };
    return new BadInputException(home + ": " + detail + remedy);
  }
}
