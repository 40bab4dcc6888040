package dev.turnlog.projections.hostfiles;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * turnlog.sent: where a turn's output was, or was about to be, appended to files that others share.
 * A note proves nothing by itself; it says where to look, and what would be there.
 */
final class Placements {
  static final String NAME = "turnlog.sent";

  private static final String HEADER = "turnlog.sent 1";
  private static final Pattern LINE =
      Pattern.compile("(\\d{1,5}) (\\S+) (\\d{1,9}) (\\d{1,9}) ([0-9a-f]{64})");

  record Placement(int turn, String file, int offset, int length, String digest) {
    int end() {
      return offset + length;
    }

    String line() {
      return turn + " " + file + " " + offset + " " + length + " " + digest + "\n";
    }

    boolean isIn(byte[] content) {
      return end() <= content.length && Sha256.hex(content, offset, length).equals(digest);
    }
  }

  private final int turn;

  /** By their lines in the file. */
  private final Map<String, Placement> noted = new LinkedHashMap<>();

  private Placements(int turn) {
    this.turn = turn;
  }

  /** Forgets earlier turns. Later ones are kept: a rehost withdraws their output too. */
  static Placements read(Folder folder, int turn) throws IOException {
    Placements placements = new Placements(turn);
    List<String> lines = folder.readText(NAME).map(SavedText::lines).orElse(List.of(HEADER));
    if (lines.isEmpty() || !lines.get(0).equals(HEADER)) throw damaged(folder);
    for (String line : lines.subList(1, lines.size())) {
      Matcher fields = LINE.matcher(line);
      if (!fields.matches()) throw damaged(folder);
      Placement placement =
          new Placement(
              Integer.parseInt(fields.group(1)),
              fields.group(2),
              Integer.parseInt(fields.group(3)),
              Integer.parseInt(fields.group(4)),
              fields.group(5));
      if (placement.turn() >= turn) placements.note(placement);
    }
    return placements;
  }

  /** The noted blocks that really are in a file, the last first. */
  List<Placement> foundIn(String file, byte[] content) {
    return noted.values().stream()
        .filter(p -> p.file().equals(file) && p.isIn(content))
        .sorted(
            Comparator.comparingInt(Placement::offset)
                .thenComparingInt(Placement::length)
                .reversed())
        .toList();
  }

  /** Where this turn's block already is. */
  Optional<Placement> find(String file, byte[] content, byte[] block) {
    String digest = Sha256.hex(block);
    return foundIn(file, content).stream()
        .filter(p -> p.turn() == turn && p.digest().equals(digest))
        .findFirst();
  }

  /** The content with a block at its end, which is noted. */
  byte[] append(String file, byte[] content, byte[] block) {
    note(new Placement(turn, file, content.length, block.length, Sha256.hex(block)));
    return ByteBuffer.allocate(content.length + block.length).put(content).put(block).array();
  }

  byte[] encode() {
    return (HEADER + "\n" + String.join("", noted.keySet())).getBytes(US_ASCII);
  }

  private void note(Placement placement) {
    noted.put(placement.line(), placement);
  }

  private static BadInputException damaged(Folder folder) {
    return new BadInputException(
        folder.file(NAME)
            + ": damaged, or from a newer turnlog; delete it if this turn's reports are not in the host's files yet");
  }
}
