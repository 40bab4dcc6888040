package dev.turnlog.deploy.backup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.signing.SiteKeys;
import dev.turnlog.deploy.terminal.Batch;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.processor.site.Site;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.SavedGame;
import dev.turnlog.schemas.site.SiteEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings a folder up to date with a site, beside play. Each file is replaced in one step and
 * site.avro last, so a run that is cut off leaves a backup that can be restored.
 */
public record BackupRun(ApiClient site, BackupFolder folder, Console console) {
  /** The private key never leaves the nodes, so {@code holdsSigningKey} is false. */
  public record Result(
      int games, int people, long newEntries, int newSiteEntries, boolean holdsSigningKey) {}

  public Result run() throws IOException {
    site.get("/api/people?limit=1"); // a wrong address or token leaves no folder behind
    folder.create();
    DirectoryLock lock = DirectoryLock.acquire(folder.path());
    try (lock) {
      return update();
    }
  }

  private Result update() throws IOException {
    Optional<Backup> earlier = folder.readSite();
    List<SiteEntry> known = earlier.map(Backup::entries).orElse(List.of());
    Backup now = factsAfter(known);
    if (now.isInTheMiddleOfARestore())
      throw new BadInputException(site + ": " + Site.BEING_RESTORED);
    Set<String> deleted = now.deletedGames();
    Set<String> listed = now.games().stream().map(SavedGame::game).collect(toSet());
    for (SavedGame game : earlier.map(Backup::games).orElse(List.of())) {
      if (!listed.contains(game.game()) && !deleted.contains(game.game()))
        throw anotherSite("it holds game " + game.game() + ", which the site lacks");
    }
    long newEntries =
        Batch.waiting(console, "Backing up")
            .run(now.games(), game -> fetchJournal(game.game()))
            .stream()
            .mapToLong(Long::longValue)
            .sum();
    folder.keys().add(SiteKeys.of(site));
    AtomicFile.write(folder.siteFile(), now.toFile());
    for (String game : deleted) Files.deleteIfExists(folder.journalOf(game));
    site.send("POST", "/api/site/backups", null);
    return new Result(
        now.games().size(),
        now.people().size(),
        newEntries,
        now.entries().size() - known.size(),
        false);
  }

  /** People and hashes are fetched whole, so that what is erased leaves the backup too. */
  private Backup factsAfter(List<SiteEntry> known) throws IOException {
    int kept = Math.max(0, known.size() - 1); // the last one comes again, to compare
    Backup fetched = Backup.fromFile(site.getBytes("/api/site?after=" + kept));
    if (!known.isEmpty()
        && (fetched.entries().isEmpty()
            || !fetched.entries().get(0).id().equals(known.get(kept).id())))
      throw anotherSite("its people, seats and states have another history than the site's");
    return fetched.withEntries(
        Stream.concat(known.stream().limit(kept), fetched.entries().stream()).toList());
  }

  /** Returns how many entries were new. */
  private long fetchJournal(String game) throws IOException {
    BackupFolder.Head head = folder.headOf(game);
    Optional<InputStream> body =
        site.open(
            ApiClient.gamePath(game) + "/journal?after=" + head.sequence(),
            "If-None-Match",
            "\"" + head.hash() + "\"");
    if (body.isEmpty()) return 0;
    try (JournalReader news = JournalReader.openAny(body.get())) {
      Fetched entries = new Fetched(game, news, head);
      if (!entries.hasNext()) throw otherHistory(game);
      JournalFile.append(folder.journalOf(game), requireNonNull(entries.next).format(), entries);
      return entries.head.sequence() - head.sequence();
    } catch (UncheckedIOException e) {
      throw site.brokenOff(requireNonNull(e.getCause()));
    }
  }

  private BadInputException otherHistory(String game) {
    return anotherSite("its journal of " + game + " holds something that the site's does not");
  }

  private BadInputException anotherSite(String evidence) {
    return new BadInputException(
        folder.path()
            + ": "
            + evidence
            + "; if this is the right site, back it up to a new folder");
  }

  /** The entries of an answer, each checked against the one before. */
  private final class Fetched implements Iterator<SealedEntry> {
    private final String game;
    private final JournalReader reader;
    private BackupFolder.Head head;
    private @Nullable SealedEntry next;

    Fetched(String game, JournalReader reader, BackupFolder.Head head) {
      this.game = game;
      this.reader = reader;
      this.head = head;
      read();
    }

    @Override
    public boolean hasNext() {
      return next != null;
    }

    @Override
    public SealedEntry next() {
      SealedEntry entry = requireNonNull(next);
      if (!entry.entry().previousHash().equals(head.hash())) throw otherHistory(game);
      head = head.after(entry);
      read();
      return entry;
    }

    private void read() {
      try {
        next = reader.next();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
