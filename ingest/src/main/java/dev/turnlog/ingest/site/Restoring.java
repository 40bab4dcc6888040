package dev.turnlog.ingest.site;

import dev.turnlog.ingest.kafka.SharedTables;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.BackupPart;
import dev.turnlog.schemas.site.Site;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.SiteRestored;
import dev.turnlog.schemas.site.StoredCredentials;
import dev.turnlog.schemas.wire.Topic;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;

/** Takes a backup's facts in. Each part can be repeated. */
@Singleton
public record Restoring(
    Site site, SiteLog log, SharedTables tables, StoredCredentials credentials) {
  public void take(BackupPart part) {
    log.adopt(part.entries());
    tables.write(
        Topic.PEOPLE,
        part.people().stream()
            .filter(site.people()::isInForce)
            .map(details -> SharedTables.Row.now(details.key(), details))
            .toList());
    credentials.restore(part.grants(), part.sessions());
    if (Backup.endsWith(part)) log.change(null, () -> end(part));
  }

  private List<SiteEvent> end(BackupPart part) {
    SiteRestored restored = new SiteRestored(part.takenEpochMillis());
    if (site.entriesAfter(0).stream().anyMatch(entry -> entry.events().contains(restored)))
      return List.of();
    return Stream.<SiteEvent>concat(
            Stream.of(restored),
            part.games().stream().flatMap(game -> Stream.ofNullable(game.timer())))
        .toList();
  }
}
