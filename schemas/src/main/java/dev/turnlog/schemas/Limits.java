package dev.turnlog.schemas;

import java.util.Optional;

/** The sizes past which an input is refused. */
public final class Limits {
  /** One encoded entry. Room for every player to flood a turn with as many commands as allowed. */
  public static final int ENTRY_BYTES = 4 << 20;

  /** One Kafka record or file block: an entry, and the envelope it travels in when imported. */
  public static final int RECORD_BYTES = ENTRY_BYTES + (64 << 10);

  /** Per player and turn, on the topic and again in the host's files: every planet, and votes. */
  public static final int COMMANDS_PER_TURN = 600;

  public static final int COMMAND_CHARS = 16_000;
  public static final int ID_CHARS = 64;
  public static final int REASON_CHARS = 500;
  public static final int SEATS = 64;
  public static final int LAST_TURN = 65_535;

  /** A backup's file of site facts, unpacked. */
  public static final int SITE_BYTES = 256 << 20;

  private Limits() {}

  /** Why a game of up to that many turns cannot start at a turn, if the numbers would run out. */
  public static Optional<String> lackOfTurns(int firstTurn, int turns) {
    int latest = LAST_TURN - turns + 1;
    return firstTurn <= latest
        ? Optional.empty()
        : Optional.of(
            "this game can take %s turns, so its first must be %s at the latest"
                .formatted(turns, latest));
  }
}
