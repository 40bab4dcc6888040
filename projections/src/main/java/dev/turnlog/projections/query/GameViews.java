package dev.turnlog.projections.query;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.journal.EntryFormats;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.HostInfo;

/**
 * Reads games from this node's stores. The list of games is committed together with the stores, so
 * a store that is behind the list is still being restored or rebuilt.
 */
@Singleton
public final class GameViews {
  private static final Duration FILING_TIMEOUT = Duration.ofSeconds(30);

  private final GameStores stores;
  private final GameList list;
  private final GameChanges changes;
  private final EntryFormats formats;
  private volatile boolean caughtUp;

  public GameViews(GameStores stores, GameList list, GameChanges changes, EntryFormats formats) {
    this.formats = formats;
    this.changes = changes;
    this.stores = stores;
    this.list = list;
  }

  /**
   * A game that this node holds. Throws {@link InvalidStateStoreException} while the answer would
   * be stale.
   */
  public Optional<GameView> find(String game) {
    if (list.isDeleted(game)) return Optional.empty();
    long due = list.sequenceOf(game);
    Optional<GameView> view = GameView.open(stores.storeOf(game), formats, game);
    if (!caughtUp && view.map(GameView::sequence).orElse(0L) < due)
      throw new InvalidStateStoreException("the projections are catching up");
    return view;
  }

  /** Like {@link #find}, for a game that a request names. */
  public GameView get(String game) {
    return find(RefusedException.requireValidId(game))
        .orElseThrow(() -> RefusedException.notFound("game " + game));
  }

  /** The node that holds a game, unless it is this one. */
  Optional<HostInfo> elsewhere(String game) {
    return stores.elsewhere(game);
  }

  public boolean isHeldHere(String game) {
    return elsewhere(game).isEmpty();
  }

  /** Of a game that a request names, and that this node holds. */
  public GameStatus status(String game) {
    return list.status(get(game));
  }

  /** Completes once queries show an entry, so that a sender can read its own write. */
  public CompletableFuture<Void> whenShown(String game, long sequence) {
    Predicate<GameView> shows =
        view -> view.sequence() >= sequence && list.sequenceOf(game) >= view.summary().sequence();
    return changes
        .await(
            game,
            FILING_TIMEOUT,
            () -> list.isDeleted(game) || find(game).filter(shows).isPresent())
        .thenAccept(
            shown -> {
              if (!shown) throw new InvalidStateStoreException("the projections are behind");
            });
  }

  /**
   * Says that the projections have read the whole journal. Returns the listed games that this node
   * still lacks entries of. Waiting cannot mend those, so from now on they are shown as far as they
   * go.
   */
  public List<String> markCaughtUp() {
    List<String> lacking =
        list.all().stream().map(GameStatus::game).filter(game -> !isAnswerable(game)).toList();
    caughtUp = true;
    return lacking;
  }

  private boolean isAnswerable(String game) {
    try {
      return elsewhere(game).isPresent() || find(game).isPresent();
    } catch (InvalidStateStoreException | IllegalStateException behindOrUnreadable) {
      return false;
    }
  }
}
