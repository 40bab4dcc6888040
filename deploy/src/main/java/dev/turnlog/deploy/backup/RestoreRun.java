package dev.turnlog.deploy.backup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.cli.client.JournalImport;
import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.signing.SiteKeys;
import dev.turnlog.deploy.terminal.Batch;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.processor.audit.Audit;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.processor.site.Site;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.avro.ContainerWriter;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.signed.VerifierKey;
import dev.turnlog.schemas.site.AccessEnded;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.BackupPart;
import dev.turnlog.schemas.site.KeptJournal;
import dev.turnlog.schemas.site.LossAccepted;
import dev.turnlog.schemas.site.PersonDetails;
import dev.turnlog.schemas.site.RestoreTerms;
import dev.turnlog.schemas.site.SavedGame;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteRestored;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Brings a backup into a site, once all of it is known to fit. The site plays no game from the
 * backup's first part until its last, and the journals go in between.
 */
public record RestoreRun(
    ApiClient site,
    JournalRoutes journals,
    BackupFolder folder,
    boolean keepAccess,
    Console console) {
  /**
   * {@code taken} is when the backup was, as an ISO 8601 time. {@code formerHosts} are the ids of
   * the people who are hosts no longer.
   */
  public record Result(
      int games, int people, long newEntries, String taken, List<String> formerHosts) {}

  public Result run() throws IOException {
    Backup backup =
        folder
            .readSite()
            .orElseThrow(
                () ->
                    new BadInputException(
                        folder.path()
                            + ": there is no site.avro, so this is no finished backup; for journal files alone, use 'turnlog import'"));
    Backup present = Backup.fromFile(site.getBytes("/api/site"));
    boolean doneBefore =
        !present.isInTheMiddleOfARestore()
            && present.entries().stream()
                .anyMatch(
                    entry -> entry.events().contains(new SiteRestored(backup.takenEpochMillis())));
    Set<String> saved = backup.entries().stream().map(SiteEntry::id).collect(toSet());
    List<SiteEntry> own =
        present.entries().stream().filter(entry -> !saved.contains(entry.id())).toList();
    if (!doneBefore) requireRoom(present, backup, own);
    requireSameAccess(own, backup);
    List<KeptJournal> kept =
        Batch.computing(console, "Checking").run(backup.games(), this::verified);
    requireRulesets(backup);
    List<KeptJournal> unsent = journalsToSend(kept, present);
    List<VerifierKey> former = folder.keys().read();
    RestoreTerms terms =
        new RestoreTerms(kept, former.stream().map(VerifierKey::toString).toList(), keepAccess);
    List<BackupPart> parts =
        doneBefore ? List.of() : (keepAccess ? backup : backup.withoutAccess()).parts(terms);
    send(parts.stream().filter(part -> !part.last()).toList());
    long newEntries =
        Batch.waiting(console, "Restoring").run(unsent, this::sendJournal).stream()
            .mapToLong(Long::longValue)
            .sum();
    send(parts.stream().filter(BackupPart::last).toList());
    if (!former.isEmpty() && !former.contains(SiteKeys.of(site).get(0)))
      console.warn(
          "this site signs with another key than the old one did, since no backup holds that. It publishes both, and players will be asked to compare the new one");
    return new Result(
        backup.games().size(),
        backup.people().size(),
        newEntries,
        Instant.ofEpochMilli(backup.takenEpochMillis()).toString(),
        keepAccess ? List.of() : hostsIn(backup));
  }

  /** A site that lacks one would stay in the middle of the restore. It ranks each that it has. */
  private void requireRulesets(Backup backup) throws IOException {
    Set<String> rulesets = new TreeSet<>();
    for (SavedGame game : backup.games())
      try (JournalReader journal = JournalReader.open(folder.journalOf(game.game()))) {
        rulesets.add(requireNonNull(journal.next()).format().ruleset());
      }
    for (String ruleset : rulesets)
      if (site.find("/api/rankings/" + ruleset).isEmpty())
        throw new BadInputException(
            "%s lacks the plug-in '%s'; nothing is changed. Install it there, and restart the site"
                .formatted(site, ruleset));
  }

  private static List<String> hostsIn(Backup backup) {
    Site saved = new Site();
    backup.entries().forEach(saved::apply);
    return backup.people().stream()
        .filter(details -> saved.people().isHost(details.person()))
        .map(PersonDetails::id)
        .toList();
  }

  private void send(List<BackupPart> parts) throws IOException {
    for (BackupPart part : parts)
      site.send("POST", "/api/site", ContainerWriter.pack(BackupPart.CODEC, List.of(part)));
  }

  /**
   * A site may hold some of the backup only if a restore has put it there. The site that it was
   * taken from is no target.
   */
  private void requireRoom(Backup present, Backup backup, List<SiteEntry> own) {
    if (!own.stream()
        .allMatch(
            entry ->
                Backup.isRestoreNote(entry)
                    || Backup.declares(entry, backup.takenEpochMillis())
                    || isOfALoss(entry))) {
      if (own.size() == present.entries().size()) requireFreeIds(present, backup);
      throw occupied("games, people, seats or states that the backup lacks");
    }
    if (!own.isEmpty()) return;
    requireFreeIds(present, backup);
    if (!present.entries().isEmpty()) throw occupied("people, seats or states already");
  }

  /** Kafka may have lost the end of a restore. Empty entries then take the lost ones' numbers. */
  private static boolean isOfALoss(SiteEntry entry) {
    return entry.events().isEmpty() || entry.events().get(0) instanceof LossAccepted;
  }

  /** A second run only finishes the first, and cannot change what that has done to access. */
  private void requireSameAccess(List<SiteEntry> own, Backup backup) {
    boolean ended = own.stream().anyMatch(entry -> entry.events().contains(new AccessEnded()));
    if (ended && keepAccess)
      throw new BadInputException(
          site
              + " has ended the backup's tokens and sessions already; nothing is changed. Leave --keep-access out");
    if (!ended
        && !keepAccess
        && own.stream().anyMatch(entry -> Backup.declares(entry, backup.takenEpochMillis())))
      throw new BadInputException(
          site
              + " was restored with --keep-access, and the backup's tokens and sessions work there; nothing is changed. To end them, restore into another empty service");
  }

  private void requireFreeIds(Backup present, Backup backup) {
    Set<String> games = new HashSet<>(backup.deletedGames());
    backup.games().forEach(game -> games.add(game.game()));
    for (SavedGame game : present.games()) {
      if (games.contains(game.game())) throw occupied("a game " + game.game() + " already");
    }
  }

  private BadInputException occupied(String what) {
    return new BadInputException(
        site + " has " + what + "; nothing is changed. Restore into an empty service");
  }

  /** Those that the site does not hold whole. */
  private List<KeptJournal> journalsToSend(List<KeptJournal> kept, Backup present)
      throws IOException {
    Set<String> deleted = present.deletedGames();
    Set<String> listed = present.games().stream().map(SavedGame::game).collect(toSet());
    List<KeptJournal> unsent = new ArrayList<>();
    for (KeptJournal journal : kept)
      if (!deleted.contains(journal.game())
          && !(listed.contains(journal.game()) && isHeldWhole(journal.game()))) unsent.add(journal);
    return unsent;
  }

  /** Returns how many entries were new. */
  private long sendJournal(KeptJournal kept) throws IOException {
    return JournalImport.send(
        journals, JournalSource.of(folder.journalOf(kept.game())), kept.game(), kept.entry());
  }

  private KeptJournal verified(SavedGame game) throws IOException {
    Path file = folder.journalOf(game.game());
    if (!Files.exists(file))
      throw new BadInputException(file + ": the backup lacks this journal; nothing is changed");
    Finding finding = Audit.of(file.toString(), JournalSource.of(file), List.of());
    if (finding.status() != Finding.Status.VERIFIED)
      throw new BadInputException(file + ": " + finding.message() + "; nothing is changed");
    if (!game.game().equals(finding.game()) || finding.entries() < game.sequence())
      throw new BadInputException(
          file
              + ": this is not the journal of "
              + game.game()
              + " up to entry "
              + game.sequence()
              + "; nothing is changed");
    return new KeptJournal(
        game.game(), finding.entries(), requireNonNull(finding.hash()), finding.lastTurn());
  }

  private boolean isHeldWhole(String game) throws IOException {
    JournalSource saved = JournalSource.of(folder.journalOf(game));
    Path copy = Files.createTempFile("turnlog-restore", ".avro");
    try (OutputStream out = Files.newOutputStream(copy)) {
      if (!journals.fetchJournal(game, out)) return false;
      if (JournalSource.of(copy).startsWith(saved)) return true;
      if (saved.startsWith(JournalSource.of(copy))) return false;
      throw occupied("a game " + game + " with another history");
    } finally {
      Files.delete(copy);
    }
  }
}
