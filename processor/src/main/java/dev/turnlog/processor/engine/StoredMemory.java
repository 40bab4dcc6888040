package dev.turnlog.processor.engine;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's memory as bytes under keys that start with the game's id. */
final class StoredMemory extends GameMemory {
  private final Store store;
  private final StoreLayout layout;
  private @Nullable Game head;

  StoredMemory(Store store, String id, Rulebook rulebook) {
    super(id);
    this.store = store;
    this.layout = new StoreLayout(rulebook);
  }

  @Override
  Optional<Game> game() {
    if (head == null) {
      Optional<String> halt = get(StoredKeys.HALT, Codecs.STRING);
      if (halt.isPresent()) throw new StateException("the game is halted: " + halt.get(), null);
      head = get("head", layout.game()).orElse(null);
    }
    return Optional.ofNullable(head);
  }

  @Override
  Optional<Receipt> receipt(Receipt.Key key) {
    return get(name(key), StoreLayout.RECEIPT);
  }

  @Override
  Optional<ClosedTurn> closedTurn(int turn) {
    return get("turn/" + turn, layout.closedTurn());
  }

  @Override
  Optional<String> hashOf(long sequence) {
    return get(StoredKeys.HASH + sequence, Codecs.STRING);
  }

  @Override
  void remember(Game game) {
    put("head", layout.game(), game);
    head = game;
    put(StoredKeys.HASH + game.sequence(), Codecs.STRING, game.hash());
  }

  @Override
  void remember(Receipt.Key key, Receipt receipt) {
    put(name(key), StoreLayout.RECEIPT, receipt);
  }

  @Override
  void rememberClose(int openTurn, int turn, Supplier<ClosedTurn> closed) {
    put("turn/" + turn, layout.closedTurn(), closed.get());
  }

  private static String name(Receipt.Key key) {
    return "receipt/" + key.seat() + "/" + key.id();
  }

  private <T> Optional<T> get(String name, Codec<T> codec) {
    String key = id() + "/" + name;
    byte[] bytes = store.get(key);
    try {
      return Optional.ofNullable(bytes).map(Codecs.versioned(StoreLayout.VERSION, codec)::decode);
    } catch (MissingPluginException e) {
      throw new StateException(String.valueOf(e.getMessage()), e);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      throw new StateException("cannot read the stored " + key + ": " + e.getMessage(), e);
    }
  }

  private <T> void put(String name, Codec<T> codec, T value) {
    byte[] bytes;
    try {
      bytes = Codecs.versioned(StoreLayout.VERSION, codec).encode(value);
      if (bytes.length > Limits.ENTRY_BYTES)
        throw new BadInputException(
            "it has " + bytes.length + " bytes; the limit is " + Limits.ENTRY_BYTES);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      throw new StateException("cannot store the game's state: " + e.getMessage(), e);
    }
    store.put(id() + "/" + name, bytes);
  }
}
