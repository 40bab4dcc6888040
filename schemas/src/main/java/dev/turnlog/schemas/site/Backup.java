package dev.turnlog.schemas.site;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.avro.ContainerReader;
import dev.turnlog.schemas.avro.ContainerWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** All that a site holds beside its journals. */
public record Backup(
    long takenEpochMillis,
    List<SiteEntry> entries,
    List<PersonDetails> people,
    List<DatedGrant> grants,
    List<BrowserSession> sessions,
    List<SavedGame> games) {
  /** Few enough for one request, whatever they are. */
  private static final int ITEMS_PER_PART = 500;

  /** At least one. The games come last, all in one part, since their timers end a restore. */
  public List<BackupPart> parts() {
    List<BackupPart> parts = new ArrayList<>();
    long at = takenEpochMillis;
    for (List<SiteEntry> some : slices(entries, entry -> entry.events().size()))
      parts.add(new BackupPart(at, some, List.of(), List.of(), List.of(), List.of()));
    for (List<PersonDetails> some : slices(people, person -> 1))
      parts.add(new BackupPart(at, List.of(), some, List.of(), List.of(), List.of()));
    for (List<DatedGrant> some : slices(grants, grant -> 1))
      parts.add(new BackupPart(at, List.of(), List.of(), some, List.of(), List.of()));
    for (List<BrowserSession> some : slices(sessions, session -> 1))
      parts.add(new BackupPart(at, List.of(), List.of(), List.of(), some, List.of()));
    parts.add(new BackupPart(at, List.of(), List.of(), List.of(), List.of(), games));
    return parts;
  }

  /** Whether a part is the last of its backup. */
  public static boolean endsWith(BackupPart part) {
    return Stream.of(part.entries(), part.people(), part.grants(), part.sessions())
        .allMatch(List::isEmpty);
  }

  public byte[] toFile() {
    return ContainerWriter.pack(BackupPart.CODEC, parts());
  }

  /** Throws {@link BadInputException} unless the file is whole. */
  public static Backup fromFile(byte[] file) {
    List<BackupPart> parts = ContainerReader.unpack(BackupPart.CODEC, file, Limits.SITE_BYTES);
    if (parts.isEmpty() || !endsWith(parts.get(parts.size() - 1)))
      throw new BadInputException("the file is cut short");
    return new Backup(
        parts.get(0).takenEpochMillis(),
        all(parts, BackupPart::entries),
        all(parts, BackupPart::people),
        all(parts, BackupPart::grants),
        all(parts, BackupPart::sessions),
        all(parts, BackupPart::games));
  }

  public Backup withEntries(List<SiteEntry> other) {
    return new Backup(takenEpochMillis, other, people, grants, sessions, games);
  }

  /** The ids of the games that the entries delete. */
  public Set<String> deletedGames() {
    return entries.stream()
        .flatMap(entry -> entry.events().stream())
        .flatMap(
            event ->
                event instanceof GameDeleted deleted ? Stream.of(deleted.game()) : Stream.empty())
        .collect(toSet());
  }

  private static <T> List<T> all(List<BackupPart> parts, Function<BackupPart, List<T>> items) {
    return parts.stream().flatMap(part -> items.apply(part).stream()).toList();
  }

  private static <T> List<List<T>> slices(List<T> items, ToIntFunction<T> weight) {
    List<List<T>> slices = new ArrayList<>();
    int room = 0;
    for (T item : items) {
      if (room < weight.applyAsInt(item) || slices.isEmpty()) {
        slices.add(new ArrayList<>());
        room = ITEMS_PER_PART;
      }
      slices.get(slices.size() - 1).add(item);
      room -= weight.applyAsInt(item);
    }
    return slices;
  }
}
