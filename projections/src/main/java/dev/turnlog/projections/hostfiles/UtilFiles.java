package dev.turnlog.projections.hostfiles;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.projections.hostfiles.Placements.Placement;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.UtilRecord;
import dev.turnlog.schemas.files.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds a turn's util.dat records to whichever files the host program collects them from, once. */
final class UtilFiles {
  private static final String SHARED = "util.tmp";

  private UtilFiles() {}

  static Map<String, byte[]> with(ScoredTurn turn, Folder folder, Placements placements)
      throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> block : blocks(turn).entrySet()) {
      String name = block.getKey();
      byte[] before = folder.read(name).orElse(new byte[0]);
      byte[] after = with(block.getValue(), name, before, placements);
      if (!Arrays.equals(before, after)) files.put(name, after);
    }
    return files;
  }

  private static byte[] with(byte[] block, String name, byte[] content, Placements placements) {
    Optional<Placement> present = placements.find(name, content, block);
    // A longer block of an earlier run may begin with all of this one.
    List<Placement> found = placements.foundIn(name, content);
    if (present.isPresent() && found.get(0).equals(present.get())) return content;
    byte[] rest = content;
    for (Placement withdrawn : found) {
      if (!withdrawn.isIn(rest)) continue;
      rest =
          ByteBuffer.allocate(rest.length - withdrawn.length())
              .put(rest, 0, withdrawn.offset())
              .put(rest, withdrawn.end(), rest.length - withdrawn.end())
              .array();
    }
    return block.length == 0 ? rest : placements.append(name, rest, block);
  }

  /** Every file that could hold records has a block, if only an empty one. */
  private static Map<String, byte[]> blocks(ScoredTurn turn) {
    ScoreTable scores = turn.scoreTable();
    List<PlayerStatus> statuses = turn.statuses();
    Map<String, byte[]> blocks = new LinkedHashMap<>();
    if (!readsSharedFile(turn.galaxy())) {
      for (int player = 1; player <= Cactus.PLAYERS; player++)
        blocks.put(ownFile(player), new byte[0]);
      for (PlayerStatus status : statuses)
        blocks.put(
            ownFile(status.row().player()),
            UtilRecord.utilDat(scores, status, turn.rulesVersion()));
      return blocks;
    }
    ByteArrayOutputStream shared = new ByteArrayOutputStream();
    for (PlayerStatus status : statuses) {
      UtilRecord.tables(scores, status.language())
          .forEach(record -> shared.writeBytes(record.addressedTo(status.row().player())));
    }
    for (PlayerStatus status : statuses) {
      UtilRecord.status(status, turn.rulesVersion())
          .forEach(record -> shared.writeBytes(record.addressedTo(status.row().player())));
    }
    return Map.of(SHARED, shared.toByteArray());
  }

  /** PHost has read util.tmp since 3.4, and one of unknown version is taken to be that new. */
  private static boolean readsSharedFile(Galaxy galaxy) {
    int major = galaxy.hostMajorVersion();
    return galaxy.host() == HostKind.PHOST
        && (major == 0 || major > 3 || (major == 3 && galaxy.hostMinorVersion() >= 4));
  }

  private static String ownFile(int player) {
    return "util" + player + ".ext";
  }
}
