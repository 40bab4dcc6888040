package dev.turnlog.projections.ledger;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameParts;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives one game's bookkeepers. */
public interface Bookkeeping {
  /** That of every installed game. */
  List<Bookkeeping> INSTALLED = GameParts.all(Bookkeeping.class);

  static Bookkeeping of(String ruleset) {
    return INSTALLED.stream()
        .filter(game -> game.ruleset().equals(ruleset))
        .findFirst()
        .orElseThrow(() -> MissingPluginException.of(ruleset));
  }

  String ruleset();

  Bookkeeper bookkeeper(int player);

  /**
   * One that starts in the middle of a journal. Before a close it is shown that turn's commands.
   * Only a bookkeeper that remembers more than those needs to differ from the other.
   */
  default Bookkeeper bookkeeper(int player, Past past) {
    return bookkeeper(player);
  }

  /**
   * What bookkeepers will later ask the {@link Past} about an entry that is no command, by name.
   */
  default Map<String, String> notesOn(Entry entry) {
    return Map.of();
  }

  /** By player, the scores that an entry sets. They must be the sums of the postings so far. */
  default Map<Integer, Long> scoresAfter(Entry entry) {
    return entry.first(StandingsPublished.class).stream()
        .flatMap(scores -> scores.standings().stream())
        .collect(Collectors.toMap(Standing::player, Standing::total));
  }
}
