package dev.turnlog.schemas.cactus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One record of a player's util.dat. */
public record UtilRecord(int type, ByteBuffer payload) {
  private static final int PLAYER_SCORE = 51;
  private static final int OWN_SCORE = 16544;
  private static final int PLANTING = 16545;
  private static final int NONE = -1;
  private static final int HEADER_BYTES = 4;
  private static final int TABLE_BYTES = 102;
  private static final int LABEL_BYTES = 50;

  /** The three tables of type 51, with the ids and labels that clients know them by. */
  private enum Table {
    OWNED(16544, "Owned Cactuses", "Eigene Kakteen"),
    BUILT(16545, "Built Cactuses", "Errichtete Kakteen"),
    SCORE(16546, "Tequila Score", "Tequila-Score");

    final int id;
    final String english;
    final String german;

    Table(int id, String english, String german) {
      this.id = id;
      this.english = english;
      this.german = german;
    }

    int figure(ScoreRow row) {
      return switch (this) {
        case OWNED -> row.owned();
        case BUILT -> row.built();
        case SCORE -> Math.max(0, row.score()); // -1 would mean "not known"
      };
    }
  }

  /** The three records of type 51. */
  public static List<UtilRecord> tables(ScoreTable scores, Language language) {
    List<UtilRecord> records = new ArrayList<>();
    for (Table table : Table.values()) {
      int[] figures = new int[Cactus.PLAYERS];
      Arrays.fill(figures, NONE);

      for (ScoreRow row : scores.rows()) figures[row.player() - 1] = table.figure(row);
      ByteBuffer payload =
          labelled(
              TABLE_BYTES, language == Language.GERMAN ? table.german : table.english, LABEL_BYTES);
      payload.putShort((short) table.id).putShort((short) NONE);
      payload.putInt(table == Table.SCORE ? scores.finishScore() : NONE);
      for (int figure : figures) payload.putInt(figure);
      records.add(new UtilRecord(PLAYER_SCORE, payload.flip()));
    }
    return records;
  }

  /** The record of type 16544, then one of type 16545 for each planting. */
  public static List<UtilRecord> status(PlayerStatus status, int rulesVersion) {
    ScoreRow row = status.row();
    ByteBuffer own = labelled(40, "Agave Tequilana (turnlog " + rulesVersion + ")", 32);
    own.putShort((short) row.owned()).putShort((short) row.built()).putShort((short) row.score());
    own.putShort((short) (status.votesYes() ? 1 : 0));
    List<UtilRecord> records = new ArrayList<>(List.of(new UtilRecord(OWN_SCORE, own.flip())));
    for (InventoryItem item : status.inventory()) {
      short kind =
          switch (item.holding()) {
            case CACTUS -> 0;
            case FOREIGN -> 1;
            case EXILE -> 2;
            case STUMP -> 3;
          };
      records.add(
          new UtilRecord(
              PLANTING, littleEndian(4).putShort((short) item.planet()).putShort(kind).flip()));
    }
    return records;
  }

  /** All of one player's records for a turn, as they stand in utilN.dat and utilN.ext. */
  public static byte[] utilDat(ScoreTable scores, PlayerStatus status, int rulesVersion) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (UtilRecord record : tables(scores, status.language())) file.writeBytes(record.encode());
    for (UtilRecord record : status(status, rulesVersion)) file.writeBytes(record.encode());
    return file.toByteArray();
  }

  /** A player's {@link #utilDat} with the tables' first labels, which stored topics still hold. */
  public static ByteBuffer withFormerLabels(ByteBuffer utilDat, Language language) {
    List<String> labels =
        language == Language.GERMAN
            ? List.of("Kakteen im Besitz", "Kakteen gepflanzt", "Tequila")
            : List.of("Cactuses owned", "Cactuses built", "Tequila");
    ByteBuffer former = ByteBuffer.allocate(utilDat.remaining()).put(utilDat.duplicate()).flip();
    for (int i = 0; i < labels.size(); i++)
      former.put(
          i * (HEADER_BYTES + TABLE_BYTES) + HEADER_BYTES,
          Arrays.copyOf(labels.get(i).getBytes(US_ASCII), LABEL_BYTES));
    return former;
  }

  /** This record as it stands in util.tmp, which all players share. */
  public byte[] addressedTo(int receiver) {
    byte[] record = encode();
    return littleEndian(2 + record.length).putShort((short) receiver).put(record).array();
  }

  private byte[] encode() {
    int size = payload.remaining();
    return littleEndian(HEADER_BYTES + size)
        .putShort((short) type)
        .putShort((short) size)
        .put(payload.duplicate())
        .array();
  }

  private static ByteBuffer labelled(int size, String label, int labelBytes) {
    return littleEndian(size).put(label.getBytes(US_ASCII)).position(labelBytes);
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
