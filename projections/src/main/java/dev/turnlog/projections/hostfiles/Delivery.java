package dev.turnlog.projections.hostfiles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnlog.projections.cactus.HostLog;
import dev.turnlog.projections.cactus.Message;
import dev.turnlog.projections.cactus.Messages;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.signed.SignedNote;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The new content of every file that a turn touches, worked out before the first is written. Each
 * is replaced in one step, in an order after any part of which a second run ends with the same
 * files.
 */
public final class Delivery {
  private final Folder folder;
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  private Delivery(Folder folder) {
    this.folder = folder;
  }

  /**
   * Reads what is there, and writes nothing.
   *
   * @param state what cactus.hst should hold, which after a correction is newer than the turn
   * @param forC2host the standings for c2score.txt and c2ref.txt; empty to write neither
   */
  public static Delivery of(
      Folder folder,
      ScoredTurn turn,
      Snapshot state,
      Optional<StandingsPublished> forC2host,
      Consumer<String> warn)
      throws IOException {
    return of(folder, turn, state, forC2host, Optional.empty(), warn);
  }

  /** The same, with a message of the turn's signed note for each active player. */
  public static Delivery of(
      Folder folder,
      ScoredTurn turn,
      Snapshot state,
      Optional<StandingsPublished> forC2host,
      Optional<SignedNote> note,
      Consumer<String> warn)
      throws IOException {
    List<Message> messages = new ArrayList<>(Messages.of(turn));
    note.ifPresent(signed -> messages.addAll(Messages.carrying(signed, turn)));
    Placements placements = Placements.read(folder, turn.number());
    Map<String, byte[]> appended =
        new LinkedHashMap<>(MailFiles.with(messages, folder, placements));
    appended.putAll(UtilFiles.with(turn, folder, placements));

    Delivery delivery = new Delivery(folder);
    delivery.add(Placements.NAME, placements.encode());
    appended.forEach(delivery::add);
    if (forC2host.isPresent()) {
      delivery.add(C2hostFiles.SCORES, C2hostFiles.scores(forC2host.get(), folder, warn));
      C2hostFiles.referee(turn, forC2host.get())
          .ifPresent(content -> delivery.add(C2hostFiles.REFEREE, content));
    }
    delivery.add(HostLog.NAME, (String.join("\n", HostLog.of(turn)) + "\n").getBytes(UTF_8));
    delivery.add(CactusHst.NAME, CactusHst.encode(state));
    return delivery;
  }

  /** Whether turnlog has ever delivered a turn to the folder. */
  public static boolean hasReached(Folder folder) {
    return folder.has(Placements.NAME);
  }

  /** Only cactus.hst, for an entry that closes no turn. */
  public static Delivery ofState(Folder folder, Snapshot state) {
    Delivery delivery = new Delivery(folder);
    delivery.add(CactusHst.NAME, CactusHst.encode(state));
    return delivery;
  }

  /** In the order of writing. */
  public List<String> fileNames() {
    return List.copyOf(files.keySet());
  }

  public void write() throws IOException {
    write(files.size());
  }

  /** Stops after some files, as a crash would. */
  void write(int count) throws IOException {
    for (String name : fileNames().subList(0, count))
      folder.write(name, requireNonNull(files.get(name)));
  }

  private void add(String name, byte[] content) {
    Path file = folder.file(name);
    if (Files.exists(file) && !Files.isRegularFile(file))
      throw new BadInputException(file + ": not a regular file");
    files.put(name, content);
  }
}
