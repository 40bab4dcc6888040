package dev.turnlog.processor.engine;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.EntryFormats;
import java.util.List;
import java.util.Optional;

/** The rulesets, oldest version first, and the entry formats that an engine can run. */
public record Rulebook(List<Ruleset<?>> rulesets, EntryFormats formats) {

  /** The input that starts a game under the newest rules and format. */
  public CreateGame newGame(String ruleset, List<Setting> settings, long seed, int firstTurn) {
    int version = newestVersion(ruleset);
    int format = formats.newest(ruleset).orElseThrow().version();
    return new CreateGame(ruleset, version, format, settings, seed, firstTurn, 0);
  }

  /** The version that new games take, and that an upgrade leads to. */
  public int newestVersion(String ruleset) {
    return rulesets.stream()
        .filter(r -> r.name().equals(ruleset))
        .reduce((older, newer) -> newer)
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no ruleset "
                        + Text.quote(ruleset)
                        + "; there is "
                        + rulesets.stream().map(Ruleset::name).distinct().collect(joining(", "))))
        .version();
  }

  Optional<Ruleset<?>> find(String name, int version) {
    return rulesets.stream()
        .filter(r -> r.name().equals(name) && r.version() == version)
        .findFirst();
  }

  public Ruleset<?> get(String name, int version) {
    return find(name, version).orElseThrow(() -> missing(name, version));
  }

  /** Why a game under these rules cannot be played here, if it cannot. */
  public Optional<MissingPluginException> lackOf(GameSummary game) {
    return find(game.ruleset(), game.rulesVersion()).isPresent()
        ? Optional.empty()
        : Optional.of(missing(game.ruleset(), game.rulesVersion()));
  }

  MissingPluginException missing(String name, int version) {
    return formats.newest(name).isEmpty()
        ? MissingPluginException.of(name)
        : MissingPluginException.ofNewer(unknown(name, version));
  }

  static String unknown(String name, int version) {
    return "version %s of the %s rules is unknown to this turnlog"
        .formatted(version, Text.quote(name));
  }
}
