package dev.turnlog.deploy.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.signing.KeyList;
import dev.turnlog.deploy.terminal.PrivateFiles;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Backup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The files of a backup: site.avro, keys.txt, and one journal for each game. */
public record BackupFolder(Path path) {
  /** The last entry of a journal. */
  record Head(long sequence, String hash) {
    static final Head NONE = new Head(0, Entry.NO_HASH);

    /** Throws {@link BadInputException} unless the entry is whole, and the next after this one. */
    Head after(SealedEntry sealed) {
      Entry entry = sealed.entry();
      if (entry.sequence() != sequence + 1
          || !entry.previousHash().equals(hash)
          || !entry.hash().equals(sealed.computedHash()))
        throw new BadInputException(
            "entry " + entry.sequence() + " does not follow entry " + sequence);
      return new Head(entry.sequence(), entry.hash());
    }
  }

  Path siteFile() {
    return path.resolve("site.avro");
  }

  /** Ids that differ only in case would be one file on Windows and macOS. */
  Path journalOf(String game) {
    if (!GameId.isValid(game))
      throw new BadInputException(siteFile() + ": " + Text.quote(game) + " is no game's id");
    String mark =
        game.equals(game.toLowerCase(Locale.ROOT))
            ? ""
            : "~" + Sha256.hex(game.getBytes(UTF_8)).substring(0, 8);
    return path.resolve("journals").resolve(game + mark + ".avro");
  }

  /** A new folder is its owner's alone, since it holds addresses and every player's secrets. */
  void create() throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path))
      throw new BadInputException(path + ": this is a file; name a folder");
    PrivateFiles.folder(path);
    Files.createDirectories(path.resolve("journals"));
  }

  KeyList keys() {
    return new KeyList(path);
  }

  Optional<Backup> readSite() throws IOException {
    if (!Files.exists(siteFile())) return Optional.empty();
    if (Files.size(siteFile()) > Limits.SITE_BYTES)
      throw new BadInputException(
          siteFile() + ": it may have " + Limits.SITE_BYTES + " bytes at most");
    try {
      return Optional.of(Backup.fromFile(Files.readAllBytes(siteFile())));
    } catch (BadInputException e) {
      throw e.at(siteFile());
    }
  }

  /** It checks the whole chain, so that no backup grows on a damaged file. */
  Head headOf(String game) throws IOException {
    Path file = journalOf(game);
    if (!Files.exists(file)) return Head.NONE;
    Head head = Head.NONE;
    try (JournalReader journal = JournalReader.openAny(Files.newInputStream(file))) {
      for (SealedEntry next = journal.next(); next != null; next = journal.next())
        head = head.after(next);
    } catch (BadInputException e) {
      throw new BadInputException(
          file
              + ": "
              + e.getMessage()
              + "; move the file away, and the next backup fetches it anew",
          e);
    }
    return head;
  }
}
