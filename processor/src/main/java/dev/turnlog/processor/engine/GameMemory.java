package dev.turnlog.processor.engine;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.avro.Codecs;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that the engine remembers about one game. Only the engine can look inside. */
public abstract sealed class GameMemory permits StoredMemory, ReplayMemory {
  private final String id;

  GameMemory(String id) {
    this.id = id;
  }

  /** Where a service keeps bytes under names. */
  public interface Store {
    byte @Nullable [] get(String key);

    void put(String key, byte[] value);
  }

  /**
   * A memory that forgets nothing, in a store that many games may share. It must be the only one
   * for its game.
   */
  public static GameMemory in(Store store, String game, Rulebook rulebook) {
    return new StoredMemory(store, game, rulebook);
  }

  /**
   * A memory for going through a journal, which does not grow with the journal's length.
   *
   * @param turnsToKeep the earlier turns that may be closed again or rehosted
   */
  public static GameMemory forReplay(String game, Set<Integer> turnsToKeep) {
    return new ReplayMemory(game, turnsToKeep);
  }

  /** A memory that can take the next turn, and knows nothing of earlier ones. */
  public static GameMemory fromCheckpoint(String game, byte[] checkpoint, Rulebook rulebook) {
    GameMemory memory = new ReplayMemory(game, Set.of());
    memory.remember(
        Codecs.versioned(StoreLayout.VERSION, new StoreLayout(rulebook).game()).decode(checkpoint));
    return memory;
  }

  /** The game's present state as bytes. */
  public final byte[] checkpoint(Rulebook rulebook) {
    return Codecs.versioned(StoreLayout.VERSION, new StoreLayout(rulebook).game())
        .encode(game().orElseThrow());
  }

  public final int rulesVersion() {
    return game().orElseThrow().position().rules().version();
  }

  /** The name of the rules of a game that exists. */
  public final String ruleset() {
    return game().orElseThrow().position().rules().name();
  }

  /** The state of a game that exists, as its rules show it to an auditor. */
  public final List<Ruleset.Table> tables() {
    return game().orElseThrow().position().tables();
  }

  /** Whether the game waits for its operator to resume it. */
  public final boolean isSuspended() {
    return game().filter(Game::suspended).isPresent();
  }

  public final String id() {
    return id;
  }

  /** The turn that commands are taken for; 0 before the game is created. */
  public final int openTurn() {
    return game().map(game -> game.calendar().openTurn()).orElse(0);
  }

  /** The sequence of the last entry; 0 before the game is created. */
  public final long sequence() {
    return game().map(Game::sequence).orElse(0L);
  }

  /** The hash of the last entry. */
  public final String hash() {
    return game().map(Game::hash).orElse(Entry.NO_HASH);
  }

  abstract Optional<Game> game();

  abstract Optional<Receipt> receipt(Receipt.Key key);

  abstract Optional<ClosedTurn> closedTurn(int turn);

  abstract Optional<String> hashOf(long sequence);

  abstract void remember(Game game);

  abstract void remember(Receipt.Key key, Receipt receipt);

  /** The record is costly to make, and a replay wants few of them. */
  abstract void rememberClose(int openTurn, int turn, Supplier<ClosedTurn> closed);
}
