package dev.turnlog.processor.replay;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.DueUpgrade;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game decided again in memory, with all that a service would have stored for it. */
public final class ReplayedGame {
  private final Map<String, byte[]> stored = new LinkedHashMap<>();
  private final Engine engine;
  private final GameMemory memory;
  private EntryId last;

  public ReplayedGame(Engine engine, String game) {
    this.engine = engine;
    this.last = EntryId.start(game);
    this.memory =
        GameMemory.in(
            new GameMemory.Store() {
              @Override
              public byte @Nullable [] get(String key) {
                return stored.get(key);
              }

              @Override
              public void put(String key, byte[] value) {
                stored.put(key, value);
              }
            },
            game,
            engine.rulebook());
  }

  /** Takes an entry if it is this game's next, and verifies. Returns whether it did. */
  public boolean offer(SealedEntry entry) {
    if (!entry.entry().game().equals(last.game()) || !last.isFollowedBy(entry)) return false;
    try {
      engine.verify(memory, entry);
    } catch (Discrepancy | BadInputException e) {
      return false;
    }
    last = EntryId.of(entry);
    return true;
  }

  /**
   * Makes the next entries again, for as long as some input gives the hash that is due.
   *
   * @param queues inputs, each list in the order in which it was taken
   * @param hashes by sequence
   */
  public void remake(
      List<List<Input>> queues, Map<Long, String> hashes, Consumer<SealedEntry> listener) {
    List<List<Input>> left = new ArrayList<>(queues);
    while (hashes.containsKey(last.sequence() + 1)) {
      String hash = requireNonNull(hashes.get(last.sequence() + 1));
      // An upgrade that came by itself is on no topic of inputs.
      Optional<SealedEntry> next =
          DueUpgrade.of(memory, engine.rulebook())
              .flatMap(upgrade -> engine.remake(memory, upgrade, hash))
              .or(() -> remakeOne(left, hash));
      if (next.isEmpty()) return;
      last = EntryId.of(next.get());
      listener.accept(next.get());
    }
  }

  public EntryId last() {
    return last;
  }

  /** Keys and values of the processor's store. */
  public Map<String, byte[]> stored() {
    return Collections.unmodifiableMap(stored);
  }

  /**
   * Tries the queues side by side, and drops from the one that fits all up to the input it used.
   */
  private Optional<SealedEntry> remakeOne(List<List<Input>> queues, String hash) {
    int longest = queues.stream().mapToInt(List::size).max().orElse(0);
    for (int place = 0; place < longest; place++) {
      for (int i = 0; i < queues.size(); i++) {
        List<Input> queue = queues.get(i);
        Optional<SealedEntry> made =
            place < queue.size() ? engine.remake(memory, queue.get(place), hash) : Optional.empty();
        if (made.isPresent()) {
          queues.set(i, queue.subList(place + 1, queue.size()));
          return made;
        }
      }
    }
    return Optional.empty();
  }
}
