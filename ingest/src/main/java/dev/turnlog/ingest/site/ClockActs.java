package dev.turnlog.ingest.site;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Site;
import dev.turnlog.processor.site.SiteDecisions;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.status.Arrivals;
import dev.turnlog.schemas.site.ClockStarted;
import dev.turnlog.schemas.site.PluginAwaited;
import dev.turnlog.schemas.site.SiteEvent;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts games' clocks, and gives lost time back. Each returns once this node shows it. */
@Singleton
public record ClockActs(Site site, SiteLog log, GameList games, Arrivals arrivals) {
  private static final Logger LOG = LoggerFactory.getLogger(ClockActs.class);

  /** For the host, who waits for the seats no longer. */
  public void start(String game) {
    log.change(now -> SiteDecisions.start(games.get(game)));
  }

  public void startIfAllAreIn(String game) {
    if (mayStart(game) && !site.isBeingRestored())
      log.change(null, now -> mayStart(game) ? List.of(new ClockStarted(game, false)) : List.of());
  }

  /**
   * {@code lossOf} is asked about every game that is going on. A restore ends by setting all timers
   * anew.
   */
  public void giveBack(Function<GameStatus, Optional<SiteEvent>> lossOf) {
    if (!site.isBeingRestored())
      log.change(
          null,
          now -> games.going().stream().flatMap(game -> lossOf.apply(game).stream()).toList());
  }

  /** Stops a game's clock while its plug-in is missing, and lets it go on afterwards. */
  public void notePlugin(String game, boolean isMissing) {
    if (isMissing) LOG.warn("game {} waits until its plug-in is installed", game);
    log.change(
        null,
        now ->
            site.game(game).clock().awaitsPlugin() == isMissing
                ? List.of()
                : List.of(new PluginAwaited(game, isMissing)));
  }

  public boolean mayStart(String game) {
    return games.status(game).filter(arrivals::mayStart).isPresent();
  }
}
