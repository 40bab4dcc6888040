package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.FolderJournal;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.Folder;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** One call of {@code turnlog host}: the directories, the journal's home and the switches. */
public record HostJob(
    Folder game,
    Folder root,
    JournalHome home,
    Optional<String> gameId,
    Set<Flag> flags,
    Console console) {
  /** The switches of {@code turnlog host}. */
  public enum Flag {
    C2HOST,
    QUIRKS,
    NO_QUIRKS,
    DRY_RUN,
    REHOST,
    AUTO_REHOST,
    ADOPT,
    SHADOW
  }

  public HostJob {
    if (flags.containsAll(Set.of(Flag.QUIRKS, Flag.NO_QUIRKS)))
      throw new BadInputException("choose either --quirks or --no-quirks");
    if (flags.containsAll(Set.of(Flag.ADOPT, Flag.REHOST)))
      throw new BadInputException(
          "--rehost would void what --adopt takes; rehost first, and then adopt or correct");
  }

  boolean has(Flag flag) {
    return flags.contains(flag);
  }

  TurnFiles readTurn() throws IOException {
    return new GameDirectory(game, root, console::warn).readTurn();
  }

  /** The id of the game's journal, or the one that a new journal would get. */
  String id() throws IOException {
    if (home instanceof JournalHome.Outside outside) return outside.game();
    if (gameId.isPresent()) return gameId.get();
    return LocalJournal.in(game).exists() ? LocalJournal.in(game).game() : HomeChoice.newId(game);
  }

  HostJob in(JournalHome other) {
    return new HostJob(game, root, other, gameId, flags, console);
  }

  /** A journal in the game directory is under that directory's lock already. */
  Closeable lockJournal() throws IOException {
    return home instanceof FolderJournal folder && !has(Flag.DRY_RUN) ? folder.lock() : () -> {};
  }
}
