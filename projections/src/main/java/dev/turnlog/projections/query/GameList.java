package dev.turnlog.projections.query;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.projections.tables.Row;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.wire.Topic;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The status of every game of the service. Each node holds the whole list. */
@Singleton
public final class GameList {
  private final NavigableMap<String, JournalStatus> games = new ConcurrentSkipListMap<>();
  private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();
  private final Set<String> going = new ConcurrentSkipListSet<>();
  private final GameChanges changes;
  private final Site site;

  public GameList(SharedLog log, Site site, GameChanges changes) {
    this.changes = changes;
    this.site = site;
    log.follow(Topic.STATUS, this::apply);
  }

  /**
   * The listener is given a game's id whenever its status or its people change. It must not block.
   */
  public void onChange(Consumer<String> listener) {
    listeners.add(listener);
  }

  /** By id, without those that are deleted. */
  public List<GameStatus> all() {
    return after("").toList();
  }

  /** By id, those that are neither over nor deleted. */
  public List<GameStatus> going() {
    return going.stream().flatMap(game -> status(game).stream()).toList();
  }

  /** Those of deleted games too. */
  public Set<String> ids() {
    return Collections.unmodifiableSet(games.keySet());
  }

  /** Of a deleted game too. */
  public Optional<GameStatus> status(String game) {
    return Optional.ofNullable(games.get(game)).map(this::status);
  }

  /** From the store, which is never behind the list. */
  public GameStatus status(GameView view) {
    return status(view.status());
  }

  /** For a game that a request names. */
  public GameStatus get(String game) {
    return status(RefusedException.requireValidId(game))
        .filter(found -> !found.facts().deleted())
        .orElseThrow(() -> RefusedException.notFound("game " + game));
  }

  public boolean isGoing(String game) {
    return going.contains(game);
  }

  public boolean isDeleted(String game) {
    return site.game(game).deleted();
  }

  /** The entry that the list is up to date with; 0 for a game that it lacks. */
  long sequenceOf(String game) {
    JournalStatus status = games.get(game);
    return status == null ? 0 : status.summary().sequence();
  }

  public Stream<GameStatus> after(String id) {
    return games.tailMap(id, false).values().stream()
        .map(this::status)
        .filter(game -> !game.facts().deleted());
  }

  /** For the tables that follow the log, whose rows bear on a game. */
  public void changed(String game) {
    if (status(game).filter(known -> !known.isOver() && !known.facts().deleted()).isPresent())
      going.add(game);
    else going.remove(game);
    listeners.forEach(listener -> listener.accept(game));
    changes.announce(game);
  }

  private GameStatus status(JournalStatus journal) {
    return GameStatus.of(journal, site.game(journal.summary().game()));
  }

  /** The newer status stays, since a rebuild may publish a game's past again. */
  private void apply(Row<JournalStatus> row) {
    JournalStatus status = row.value();
    if (status == null) games.remove(row.key());
    else
      games.merge(
          row.key(),
          status,
          (old, next) -> next.turn().sequence() >= old.turn().sequence() ? next : old);
    changed(row.key());
  }
}
