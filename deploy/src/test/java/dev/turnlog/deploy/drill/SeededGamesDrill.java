package dev.turnlog.deploy.drill;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.processor.local.LocalGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays 100 games of each hosted ruleset to their end, and leaves the journals for another Java to
 * audit.
 */
class SeededGamesDrill {

  static List<GamePlugin> games() {
    return Plugins.INSTALLED.hosted();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aHundredComputerPlayedGamesFinishAndAuditClean(GamePlugin rules) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "drills", "journals"));
    for (int seed = 1; seed <= 100; seed++) {
      String id = rules.ruleset() + "-" + seed;
      LocalGame game = LocalGame.create(id, rules.ruleset(), rules.sampleSettings(), seed);
      game.playOut(rules.bots(seed));
      Path journal = folder.resolve(id + ".avro");
      Files.deleteIfExists(journal);
      game.save(journal);
      Cli.run("audit", journal).succeeds();
    }
  }
}
