package dev.turnlog.processor.engine;

import static dev.turnlog.processor.engine.Decision.refuse;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Mistiming;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.TurnsSkipped;
import dev.turnlog.schemas.Voided;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out what one input would do to one game, and only reads the game's memory. */
record Decider(Rulebook rulebook, GameMemory memory) {

  /** {@code fault} is a recorded suspension, which cannot be reproduced and is taken as fact. */
  Decision decide(Input input, Optional<GameSuspended> fault) {
    Optional<Verdict> malformed = Admission.checkForm(memory.id(), input);
    if (malformed.isPresent()) return new Decision.NoEntry(malformed.get());
    Optional<Game> known = memory.game();
    if (known.isEmpty()) {
      return input instanceof CreateGame create
          ? create(create, fault)
          : refuse(RefusalCode.UNKNOWN_GAME, "there is no game " + memory.id());
    }
    Game game = known.get();
    Optional<Verdict> barred =
        Admission.checkRepeat(memory, game, input).or(() -> Admission.checkState(game, input));
    if (barred.isPresent()) return new Decision.NoEntry(barred.get());

    if (input instanceof ResumeGame resume) return resume(game, resume);
    if (input instanceof Input.Rehost rehost) return rehost(game, rehost, fault);
    return consultRules(game, game, input, List.of(), fault);
  }

  private Decision create(CreateGame create, Optional<GameSuspended> fault) {
    Optional<Ruleset<?>> rules = rulebook.find(create.ruleset(), create.rulesVersion());
    if (rules.isEmpty())
      return refuse(RefusalCode.INVALID, Rulebook.unknown(create.ruleset(), create.rulesVersion()));
    Optional<EntryFormat> format = rulebook.formats().find(create.ruleset(), create.entryFormat());
    if (format.isEmpty())
      return refuse(
          RefusalCode.INVALID,
          "entry format " + create.entryFormat() + " is unknown to this turnlog");
    Game uncreated = Game.uncreated(format.get(), rules.get(), create.firstTurn());
    Decision decision = consultRules(uncreated, uncreated, create, List.of(), fault);
    boolean failedAtOnce = decision instanceof Decision.NewEntry first && first.after().suspended();
    return failedAtOnce
        ? refuse(RefusalCode.INVALID, "the rules cannot start a game with these settings")
        : decision;
  }

  private Decision resume(Game game, ResumeGame resume) {
    Ruleset<?> present = game.position().rules();
    int version = requireNonNullElse(resume.rulesVersion(), present.version());
    if (version < present.version())
      return refuse(RefusalCode.INVALID, "a game cannot go back to older rules");
    return rulebook
        .find(present.name(), version)
        .map(rules -> appendOrRefuse(game.under(rules), resume, new GameResumed(version)))
        .orElseGet(() -> refuse(RefusalCode.INVALID, Rulebook.unknown(present.name(), version)));
  }

  Decision rehost(Game game, Input.Rehost rehost, Optional<GameSuspended> fault) {
    int turn = rehost.close().turn();
    Optional<ClosedTurn> closed = Admission.closeCovering(memory, game, turn);
    if (closed.isEmpty()) {
      return refuse(
          RefusalCode.TURN_NOT_IN_JOURNAL,
          "turn " + turn + " was not scored in this journal, so it cannot be rehosted");
    }
    Event voiding = new TurnRehosted(new Voided(turn, closed.get().sequence(), game.sequence()));
    return consultRules(game, game.reopened(closed.get()), rehost, List.of(voiding), fault);
  }

  /** Whatever the rules throw suspends this one game, as it stood before the input. */
  private Decision consultRules(
      Game game, Game base, Input raw, List<Event> preamble, Optional<GameSuspended> fault) {
    try {
      Optional<String> flaw = base.position().flawIn(raw);
      if (flaw.isPresent()) return refuse(RefusalCode.INVALID, flaw.get());
      if (fault.isPresent()) return append(game, raw, List.of(fault.get()));
      Input input = base.position().condense(raw);
      List<Event> events = new ArrayList<>(preamble);
      addEvents(base, input instanceof Input.Rehost rehost ? rehost.close() : input, events);
      return append(base, input, events);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {

      return appendOrRefuse(game, raw, fault.orElse(suspensionBy(e)));
    }
  }

  static GameSuspended suspensionBy(Throwable failure) {
    return new GameSuspended(Text.cut(failure.toString(), Limits.REASON_CHARS));
  }

  private static void addEvents(Game game, Input input, List<Event> events) {
    int openTurn = game.calendar().openTurn();
    if (input instanceof Command command && command.turn() != openTurn) {
      events.add(
          new CommandMistimed(
              command.turn() < openTurn ? Mistiming.LATE : Mistiming.EARLY, openTurn));
      return;
    }
    if (input instanceof Input.TurnClose close && close.turn() > openTurn) {
      events.add(new TurnsSkipped(openTurn, close.turn() - 1));
    }
    events.addAll(game.position().decide(input, openTurn));
    if (input instanceof Input.TurnClose close) events.add(new TurnClosed(close.turn()));
    if (input instanceof Input.Adoption adoption) events.add(new TurnAdopted(adoption.turn()));
  }

  /** A plug-in may fail even on the engine's own event, or have no place for the input. */
  private Decision appendOrRefuse(Game game, Input input, Event event) {
    try {
      return append(game, input, List.of(event));
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      return refuse(
          RefusalCode.INVALID,
          "the game's rules cannot take a "
              + input.getClass().getSimpleName()
              + "; they fail with "
              + e.getClass().getName());
    }
  }

  private Decision append(Game game, Input input, List<Event> events) {
    SealedEntry sealed =
        game.format().seal(game.hash(), memory.id(), game.sequence() + 1, input, events);
    if (sealed.bytes().length > Limits.ENTRY_BYTES) {
      return refuse(
          RefusalCode.TOO_LARGE,
          "the entry would have "
              + sealed.bytes().length
              + " bytes; the limit is "
              + Limits.ENTRY_BYTES);
    }
    return new Decision.NewEntry(sealed, game, game.after(sealed.entry()));
  }
}
