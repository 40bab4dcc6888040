package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.cactus.HostJob.Flag;
import dev.turnlog.ingest.vgap.CactusIni;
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
   * @param journaled the settings that the journal has for this turn, if there is a journal
   * @param adopting whether cactus.hst is about to be taken into the journal
   */
  static TurnSettings choose(
      Folder game,
      CactusIni ini,
      Set<Flag> flags,
      Optional<CactusSettings> journaled,
      boolean adopting,
      Consumer<String> warn)
      throws IOException {
    LastRun last = new LastRun(game);
    boolean running = game.has(CactusHst.NAME);
    boolean readsAsOriginal = flags.contains(Flag.SHADOW) || (adopting && !last.wasTurnlogs());
    boolean fromOriginal = readsAsOriginal || (running && last.wasTheOriginals());
    Optional<CactusSettings> playedWith =
        last.turnlogsSettings().filter(logged -> adopting).or(() -> journaled);

    Set<String> inherited = ini.disputedLines();
    if (!readsAsOriginal) {
      Optional<Set<String>> noted =
          InheritedLines.read(game).filter(lines -> running || journaled.isPresent());
      // After a backfill, or a reset to before the takeover, nothing is noted yet.
      inherited.retainAll(
          noted
              .or(
                  () ->
                      playedWith
                          .filter(played -> running && !last.wasTurnlogs())
                          .map(ini::disputedLines))
              .orElse(Set.of()));
    }
    boolean quirks =
        flags.contains(Flag.QUIRKS)
            || (!flags.contains(Flag.NO_QUIRKS)
                && (fromOriginal || playedWith.filter(CactusSettings::quirks).isPresent()));
    return new TurnSettings(ini.settings(inherited, quirks, warn), inherited, fromOriginal);
  }
}
