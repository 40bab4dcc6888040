package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.cactus.Economy;
import dev.turnlog.schemas.cactus.Minerals;
import dev.turnlog.schemas.cactus.Population;

/** The 85 bytes that describe a planet, in the host's files and in a player's alike. */
record PlanetRecord(HostFile file, int offset) {
  static final int BYTES = 85;

  /** What pdata.hst and bdata.hst have before their first record. */
  static final int HOST_HEADER_BYTES = 2;

  static PlanetRecord inHostFile(HostFile pdata, int index) {
    return new PlanetRecord(pdata, HOST_HEADER_BYTES + index * BYTES);
  }

  int owner() {
    return word(0);
  }

  int id() {
    return word(2);
  }

  boolean asksForConfiguration() {
    return file.text(offset + 4, 3).equals("con");
  }

  Economy economy() {
    return new Economy(
        100 - word(81),
        word(7),
        word(9),
        word(11),
        dword(33),
        dword(37),
        kilotons(13),
        kilotons(41),
        new Minerals(word(57), word(59), word(61), word(63)),
        new Population(dword(29), word(65), word(69)),
        new Population(dword(75), word(67), word(71)),
        word(79),
        word(73));
  }

  private Minerals kilotons(int at) {
    return new Minerals(dword(at), dword(at + 4), dword(at + 8), dword(at + 12));
  }

  private int word(int at) {
    return file.word(offset + at);
  }

  private int dword(int at) {
    return file.dword(offset + at);
  }
}
