package dev.turnlog.processor.replay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.journal.JournalReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The whole of a game as it stood after an entry, with what no player was shown.
 *
 * @param voidedBy the entry that has since voided that one; null if it counts
 */
public record PastGame(
    String game,
    String ruleset,
    int rulesVersion,
    long entry,
    String hash,
    int openTurn,
    @Nullable Long voidedBy,
    @Nullable StandingsPublished scores,
    List<Ruleset.Table> tables) {
  /** After the last standings of a turn that count, and so with its corrections. */
  public static PastGame afterTurn(Engine engine, JournalSource source, int turn)
      throws IOException {
    Outline outline = Outline.of(source);
    Long entry = outline.scorings().get(turn);
    if (entry == null)
      throw new BadInputException(
          "turn "
              + turn
              + " has no standings that count"
              + (outline.scorings().isEmpty()
                  ? ""
                  : "; they run from turn "
                      + outline.scorings().firstKey()
                      + " to "
                      + outline.scorings().lastKey()));
    return after(engine, source, outline, entry);
  }

  /** {@code entry} is null for the last. */
  public static PastGame afterEntry(Engine engine, JournalSource source, @Nullable Long entry)
      throws IOException {
    Outline outline = Outline.of(source);
    if (entry != null && (entry < 1 || entry > outline.entries()))
      throw new BadInputException(
          "there is no entry " + entry + "; the last is " + outline.entries());
    return after(engine, source, outline, requireNonNullElse(entry, outline.entries()));
  }

  private static PastGame after(Engine engine, JournalSource source, Outline outline, long last)
      throws IOException {
    GameMemory memory = GameMemory.forReplay(outline.game(), outline.rehostedTurns());
    StandingsPublished scores = null;
    try (JournalReader reader = source.open()) {
      for (long done = 0; done < last; done++)
        scores =
            engine
                .verify(memory, requireNonNull(reader.next()))
                .entry()
                .first(StandingsPublished.class)
                .orElse(scores);
    }
    return new PastGame(
        memory.id(),
        memory.ruleset(),
        memory.rulesVersion(),
        last,
        memory.hash(),
        memory.openTurn(),
        outline.voiderOf(last).orElse(null),
        scores,
        memory.tables());
  }
}
