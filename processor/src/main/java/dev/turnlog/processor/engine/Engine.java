package dev.turnlog.processor.engine;

import dev.turnlog.processor.engine.Verdict.Duplicate;
import dev.turnlog.processor.engine.Verdict.Refused;
import dev.turnlog.processor.engine.Verdict.Taken;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.ImportEntry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The one fold behind a game directory, a service and an audit. It keeps no state of its own. */
public final class Engine {
  private final Rulebook rulebook;

  public Engine(Rulebook rulebook) {
    this.rulebook = rulebook;
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  /** Takes a new input, or says why not. */
  public Verdict take(GameMemory memory, Input input) {
    try {
      return input instanceof ImportEntry imported
          ? takeImport(memory, imported)
          : takeNew(memory, input);
    } catch (StateException e) {
      // Without a state that can be stored and read, not even a suspension can be recorded.
      return new Refused(
          e.getCause() instanceof MissingPluginException
              ? RefusalCode.SUSPENDED
              : RefusalCode.OTHER,
          Text.cut(String.valueOf(e.getMessage()), Limits.REASON_CHARS));
    }
  }

  /** The first result, if the input repeats one that was taken. It changes nothing. */
  public Optional<Verdict> repeatOf(GameMemory memory, Input input) {
    try {
      if (input instanceof ImportEntry imported)
        return carriedBy(imported)
            .filter(carried -> carried.entry().sequence() <= memory.sequence())
            .map(known -> takeImport(memory, imported))
            .filter(Duplicate.class::isInstance);
      return memory
          .game()
          .filter(game -> Admission.checkForm(memory.id(), input).isEmpty())
          .flatMap(game -> Admission.checkRepeat(memory, game, input))
          .filter(Duplicate.class::isInstance);
    } catch (StateException unreadable) {
      return Optional.empty();
    }
  }

  private Verdict takeNew(GameMemory memory, Input input) {
    long importHead = memory.game().map(Game::importHead).orElse(0L);
    if (importHead > 0) {
      return new Refused(
          RefusalCode.IMPORTING,
          "the game is being imported up to entry " + importHead + "; finish that first");
    }
    Decider decider = new Decider(rulebook, memory);
    Decision decision = decider.decide(input, Optional.empty());
    Optional<GameSuspended> fault = tryToCommit(decision, memory);
    if (fault.isEmpty()) return decision.verdict();
    Decision suspension = decider.decide(input, fault);
    suspension.commit(memory);
    return suspension.verdict();
  }

  /** The rules run again to announce an entry and to store a state. Returns how they failed. */
  private static Optional<GameSuspended> tryToCommit(Decision decision, GameMemory memory) {
    try {
      if (decision.verdict() instanceof Taken taken) taken.announcements();
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      return Optional.of(Decider.suspensionBy(e));
    }
    try {
      decision.commit(memory);
      return Optional.empty();
    } catch (StateException e) {
      return Optional.of(Decider.suspensionBy(e));
    }
  }

  /**
   * Decides a recorded entry's input again, and takes it only if the same bytes come out.
   *
   * @throws Discrepancy if they do not
   */
  public Taken verify(GameMemory memory, SealedEntry recorded) {
    Decision.NewEntry same = decideAgain(memory, recorded);
    same.commit(memory);
    return same.verdict();
  }

  /** Takes an input only if it makes the entry with this hash, whose bytes were lost. */
  public Optional<SealedEntry> remake(GameMemory memory, Input input, String hash) {
    if (input instanceof ImportEntry imported) {
      Optional<SealedEntry> carried =
          carriedBy(imported).filter(entry -> entry.computedHash().equals(hash));
      return carried.map(entry -> verify(memory, entry).sealed());
    }
    if (!(new Decider(rulebook, memory).decide(input, Optional.empty())
            instanceof Decision.NewEntry made)
        || !made.sealed().entry().hash().equals(hash)) return Optional.empty();
    made.commit(memory);
    return Optional.of(made.sealed());
  }

  private Optional<SealedEntry> carriedBy(ImportEntry imported) {
    try {
      return Optional.of(open(imported));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private SealedEntry open(ImportEntry imported) {
    return rulebook
        .formats()
        .get(imported.ruleset(), imported.entryFormat())
        .open(Codecs.toArray(imported.entry()));
  }

  private Decision.NewEntry decideAgain(GameMemory memory, SealedEntry recorded) {
    Entry entry = recorded.entry();
    long sequence = memory.sequence() + 1;
    Discrepancy.Place place =
        new Discrepancy.Place(memory.id(), turnOf(entry.input(), memory), sequence);
    Decision decision =
        new Decider(rulebook, memory).decide(entry.input(), entry.first(GameSuspended.class));
    if (decision instanceof Decision.NewEntry same
        && same.sealed().format().equals(recorded.format())
        && Arrays.equals(same.sealed().bytes(), recorded.bytes())) {
      return same;
    }
    if (entry.hash().equals(recorded.computedHash())) requireKnownRules(recorded);
    throw Comparison.explain(
        place, memory.game().map(Game::hash).orElse(Entry.NO_HASH), recorded, decision.verdict());
  }

  /** Takes a verified entry's input as it would have been under other settings. */
  public Verdict vary(GameMemory memory, Taken original, List<Setting> overrides) {
    Entry entry = original.entry();
    Input input = original.rules().vary(entry.input(), overrides);
    Decider decider = new Decider(rulebook, memory);
    Optional<GameSuspended> fault = entry.first(GameSuspended.class);
    Optional<Game> running = memory.game().filter(game -> !game.suspended());
    // A rehost that only changed an overridden setting now looks like a repeat, yet it voided
    // entries.
    Decision decision =
        input instanceof Input.Rehost rehost && running.isPresent()
            ? decider.rehost(running.get(), rehost, fault)
            : decider.decide(input, fault);
    decision.commit(memory);
    return decision.verdict();
  }

  private Verdict takeImport(GameMemory memory, ImportEntry imported) {
    try {
      Verdict verdict = importEntry(memory, open(imported));
      // A repeat of an older, shorter journal must not call off the import that is running.
      memory
          .game()
          .filter(
              game ->
                  verdict instanceof Taken
                      || (verdict instanceof Duplicate
                          && imported.headSequence() == game.sequence()))
          .ifPresent(game -> memory.remember(game.importingUpTo(imported.headSequence())));
      return verdict;
    } catch (BadInputException e) {
      return new Refused(RefusalCode.INVALID, String.valueOf(e.getMessage()));
    } catch (Discrepancy e) {
      return new Refused(RefusalCode.FORGED, String.valueOf(e.getMessage()));
    }
  }

  private Verdict importEntry(GameMemory memory, SealedEntry sealed) {
    Entry entry = sealed.entry();
    Optional<String> own = memory.hashOf(entry.sequence());
    if (own.isPresent() && own.get().equals(sealed.computedHash()))
      return new Duplicate(entry.sequence(), null);
    boolean otherParent =
        memory
            .hashOf(entry.sequence() - 1)
            .filter(hash -> !hash.equals(entry.previousHash()))
            .isPresent();
    if (own.isPresent() || otherParent) {
      return new Refused(
          RefusalCode.FORKED,
          "the game has a different history here, at or before entry " + entry.sequence());
    }
    Decision same = decideAgain(memory, sealed);
    return tryToCommit(same, memory)
        .<Verdict>map(
            fault ->
                new Refused(
                    RefusalCode.OTHER,
                    "the rules fail on entry " + entry.sequence() + ": " + fault.fault()))
        .orElse(same.verdict());
  }

  /** A whole entry under rules that came later is no sign of tampering. */
  private void requireKnownRules(SealedEntry recorded) {
    String ruleset = recorded.format().ruleset();
    Entry entry = recorded.entry();
    int version =
        entry.input() instanceof CreateGame create
            ? create.rulesVersion()
            : entry.first(GameResumed.class).map(GameResumed::rulesVersion).orElse(0);
    if (rulebook.rulesets().stream()
        .noneMatch(rules -> rules.name().equals(ruleset) && rules.version() >= version))
      throw rulebook.missing(ruleset, version).at("entry " + entry.sequence());
  }

  private static int turnOf(Input input, GameMemory memory) {
    if (input instanceof Input.TurnClose close) return close.turn();
    if (input instanceof Input.Rehost rehost) return rehost.close().turn();
    return input instanceof CreateGame create ? create.firstTurn() : memory.openTurn();
  }
}
