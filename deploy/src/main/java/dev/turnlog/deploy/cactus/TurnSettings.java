package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.ingest.vgap.CactusIni;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The settings of one run. They follow cactus.ini and the flags, and otherwise stay what the game
 * was played with, by turnlog or by the original add-on.
 *
 * @param inherited the lines of cactus.ini that are read as the original read them
 * @param fromOriginal whether the original has scored the turn before, or scores this one
 */
record TurnSettings(CactusSettings settings, Set<String> inherited, boolean fromOriginal) {
  /**
   * @param adopting whether cactus.hst is about to be taken into the journal
   */
  static TurnSettings choose(
      Folder game,
      CactusIni ini,
      Set<Flag> flags,
      Chronicle journal,
      boolean adopting,
      Consumer<String> warn)
      throws IOException {
    LastRun last = new LastRun(game);
    boolean readsAsOriginal = flags.contains(Flag.SHADOW) || (adopting && !last.wasTurnlogs());
    Optional<CactusSettings> playedWith =
        last.turnlogsSettings().filter(logged -> adopting).or(journal::settings);
    Set<String> inherited = ini.disputedLines();
    if (!readsAsOriginal) inherited.retainAll(stillInherited(game, ini, last, journal));
    boolean hadQuirks =
        (readsAsOriginal && !journal.isShadowed())
            || playedWith.filter(CactusSettings::quirks).isPresent();
    boolean quirks = flags.contains(Flag.QUIRKS) || (hadQuirks && !flags.contains(Flag.NO_QUIRKS));
    return new TurnSettings(
        ini.settings(inherited, quirks, warn),
        inherited,
        readsAsOriginal || (game.has(CactusHst.NAME) && last.wasTheOriginals()));
  }

  /**
   * After a backfill, or a reset to before the takeover, no lines are noted, and the values tell.
   */
  private static Set<String> stillInherited(
      Folder game, CactusIni ini, LastRun last, Chronicle journal) throws IOException {
    boolean running = game.has(CactusHst.NAME);
    Optional<Set<String>> noted = InheritedLines.read(game);
    if (noted.isPresent() && (running || journal.settings().isPresent())) return noted.get();
    boolean originals =
        !last.wasTurnlogs() && (running || last.wasTheOriginals() || journal.turnWasShadowed());
    return journal.settings().filter(played -> originals).map(ini::disputedLines).orElse(Set.of());
  }
}
