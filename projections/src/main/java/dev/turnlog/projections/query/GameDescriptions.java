package dev.turnlog.projections.query;

import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.Site;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes games for whoever asks; a null viewer is a stranger. */
@Singleton
public record GameDescriptions(GameList games, Site site) {
  /**
   * One page of the list of games; {@code next} is the {@code after} of the following page, if
   * there is one.
   */
  @Schema(name = "Games.Page") // as generated clients know it
  public record Page(List<GameDescription> games, @Nullable String next) {}

  public GameDescription of(GameView view, @Nullable Caller viewer) {
    return GameDescription.of(games.status(view), site.people(), viewer);
  }

  public GameDescription of(GameSummary game, @Nullable Caller viewer) {
    return GameDescription.of(games.status(game), site.people(), viewer);
  }

  public Page page(GameFilter filter, String after, int limit, @Nullable Caller viewer) {
    GameList.Page found = games.page(after, limit, game -> filter.admits(games.status(game)));
    return new Page(found.games().stream().map(game -> of(game, viewer)).toList(), found.next());
  }
}
