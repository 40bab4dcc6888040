package dev.turnlog.deploy.cactus.backfill;

import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The backups in a folder, by turn. */
final class Backups {
  private static final Pattern C2HOST = Pattern.compile("(pre|post)-0*(\\d{1,5})(?:\\.tgz)?");
  private static final Pattern ARCHIVE = Pattern.compile("(?!trn-|premaster).*\\.(?:tgz|tar\\.gz)");

  /** When a backup was taken. */
  enum Moment {
    /** Before the host program ran the turn, so it holds the turn before. */
    BEFORE_RUN,
    /** After the host program moved, with no score for the turn yet. */
    BEFORE_SCORING,
    AFTER_RUN
  }

  private record Slot(int turn, Moment moment) {}

  private final Map<Slot, Path> files = new HashMap<>();
  private final NavigableSet<Integer> turns = new TreeSet<>();

  Backups(Path folder, BackupReader reader) throws IOException {
    if (!Files.isDirectory(folder)) throw new BadInputException(folder + ": no such directory");
    List<Path> all;
    try (Stream<Path> listed = Files.list(folder)) {
      all = listed.sorted().toList();
    }
    for (Path path : all) {
      Optional<Slot> slot = slotOf(path, reader);
      if (slot.isPresent()) add(slot.get(), path, reader);
    }
    if (files.isEmpty())
      throw new BadInputException(
          folder
              + ": it holds no backup; it should have c2host's pre-NNN.tgz and post-NNN.tgz, or a copy of the game directory for each turn");
  }

  /** The turns that some backup says something about, rising. */
  NavigableSet<Integer> turns() {
    return turns;
  }

  Optional<Path> of(int turn, Moment moment) {
    return Optional.ofNullable(files.get(new Slot(turn, moment)));
  }

  /** The backup with the state that a turn began with. */
  Optional<Path> startOf(int turn) {
    return of(turn, Moment.BEFORE_SCORING).or(() -> of(turn, Moment.BEFORE_RUN));
  }

  boolean hasAny(Moment moment) {
    return files.keySet().stream().anyMatch(slot -> slot.moment() == moment);
  }

  /** c2host's names tell the turn; any other backup is looked into. */
  private static Optional<Slot> slotOf(Path path, BackupReader reader) throws IOException {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    Matcher c2host = C2HOST.matcher(name);
    if (c2host.matches())
      return Optional.of(
          new Slot(
              Integer.parseInt(c2host.group(2)),
              c2host.group(1).equals("pre") ? Moment.BEFORE_RUN : Moment.AFTER_RUN));
    if (name.endsWith(".zip"))
      throw new BadInputException(path + ": only .tgz archives are read; unpack it into a folder");
    if (Files.isDirectory(path)
        ? !isGameDirectory(new Folder(path))
        : !ARCHIVE.matcher(name).matches()) return Optional.empty();
    return reader.read(
        path,
        files -> {
          SavedState.requireGameFiles(path, files);
          if (!isGameDirectory(files)) return Optional.empty();
          int turn = GameDirectory.turnNumber(files);
          boolean scored =
              GameDirectory.readState(files).filter(state -> state.turn() >= turn).isPresent();
          return Optional.of(new Slot(turn, scored ? Moment.AFTER_RUN : Moment.BEFORE_SCORING));
        });
  }

  /** Until the first turn is run, nextturn.hst is missing or empty. */
  private static boolean isGameDirectory(Folder folder) throws IOException {
    return folder.has(CactusHst.NAME)
        || folder.read("nextturn.hst").filter(file -> file.length > 0).isPresent();
  }

  private void add(Slot slot, Path path, BackupReader reader) throws IOException {
    Path twin = files.putIfAbsent(slot, path);
    if (twin != null
        && !reader.read(twin, Backups::identity).equals(reader.read(path, Backups::identity)))
      throw new BadInputException(
          "%s and %s are both of turn %s, and differ; they are of two games, or of two runs of one turn, so move one away"
              .formatted(twin, path, slot.turn()));
    if (slot.moment() != Moment.BEFORE_RUN) turns.add(slot.turn());
    if (slot.moment() != Moment.AFTER_RUN && slot.turn() > 1) turns.add(slot.turn() - 1);
  }

  private static List<Object> identity(Folder files) throws IOException {
    return List.of(
        GameOrigin.gameName(files),
        GameDirectory.readState(files),
        files.read("pdata.hst").map(Sha256::hex));
  }
}
