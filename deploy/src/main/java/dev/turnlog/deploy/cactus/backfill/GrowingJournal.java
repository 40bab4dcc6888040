package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.projections.cactus.TurnResult;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.avro.ContainerWriter;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A journal that is written as it is decided, and of which only the end stays in memory. */
final class GrowingJournal {
  private static final Rulebook RULES = Rulesets.RELEASED;

  private final Engine engine = new Engine(RULES);
  private final OutputStream out;
  private final GameMemory memory;
  private @Nullable ContainerWriter writer;
  private @Nullable TurnResult last;

  GrowingJournal(String game, OutputStream out) {
    this.memory = GameMemory.forReplay(game, Set.of());
    this.out = out;
  }

  /** Empty until a turn is scored or adopted. */
  Optional<Snapshot> state() {
    return Optional.ofNullable(last).map(TurnResult::state);
  }

  void create(CactusSettings settings, long seed, int firstTurn) throws IOException {
    take(creation(settings, seed, firstTurn));
  }

  /** What a close would come to, which adds nothing. */
  TurnResult rehearse(AuxHost2 close) {
    GameMemory copy =
        memory.sequence() == 0
            ? GameMemory.forReplay(memory.id(), Set.of())
            : GameMemory.fromCheckpoint(memory.id(), memory.checkpoint(RULES), RULES);
    if (copy.sequence() == 0) decide(copy, creation(close.settings(), 0, close.turn()));
    return TurnResult.in(decide(copy, close).entry()).orElseThrow();
  }

  void adopt(TurnResult result, List<Integer> activePlayers) throws IOException {
    take(result.adoption("backfill-after-" + memory.sequence(), activePlayers));
  }

  void take(Input input) throws IOException {
    SealedEntry sealed = decide(memory, input);
    if (writer == null) writer = ContainerWriter.start(out, sealed.format().schemaJson());
    writer.append(List.of(sealed.bytes()));
    TurnResult.in(sealed.entry()).ifPresent(result -> last = result);
  }

  private static CreateGame creation(CactusSettings settings, long seed, int firstTurn) {
    return RULES.newGame(
        Cactus.RULESET, CactusOption.changes(CactusOption.defaults(), settings), seed, firstTurn);
  }

  private SealedEntry decide(GameMemory game, Input input) {
    Verdict verdict = engine.take(game, input);
    if (verdict instanceof Verdict.Taken taken && !game.isSuspended()) return taken.sealed();
    throw new BadInputException(
        "turn "
            + game.openTurn()
            + " cannot be journaled: "
            + (verdict instanceof Verdict.Refused refused
                ? refused.detail()
                : "the rules fail on it"));
  }
}
