package dev.turnlog.projections.rankings;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.schemas.Text;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Each ruleset's table, made from the games' statuses, which every node holds whole. */
@Singleton
public final class Rankings {
  private final Map<String, FinishedGame> finished = new ConcurrentHashMap<>();
  private final Map<String, RankingTable> tables = new ConcurrentHashMap<>();
  private final GameList games;
  private final Site site;

  public Rankings(GameList games, Site site) {
    this.games = games;
    this.site = site;
    games.onChange(this::look);
    games.ids().forEach(this::look);
  }

  private synchronized void look(String id) {
    FinishedGame now = games.status(id).flatMap(game -> FinishedGame.of(game, site)).orElse(null);
    FinishedGame before = now == null ? finished.remove(id) : finished.put(id, now);
    if (!Objects.equals(before, now))
      tableOf(requireNonNull(now == null ? before : now).ruleset())
          .note(id, Optional.ofNullable(now));
  }

  /** What a game has brought each of its people, best first. None unless it is finished. */
  public List<RatedGame> changesBy(String id) {
    FinishedGame game = finished.get(id);
    return game == null ? List.of() : tableOf(game.ruleset()).changesBy(id);
  }

  /** {@code person} is a key. */
  public boolean hasRated(String person) {
    return tables.values().stream().anyMatch(table -> table.lineOf(person).isPresent());
  }

  /** Throws {@link RefusedException} unless the ruleset is installed. */
  public RankingTable of(String ruleset) {
    if (Presenters.find(ruleset).isEmpty())
      throw RefusedException.notFound("ruleset " + Text.quote(ruleset));
    return tableOf(ruleset);
  }

  private RankingTable tableOf(String ruleset) {
    return tables.computeIfAbsent(ruleset, first -> new RankingTable());
  }
}
