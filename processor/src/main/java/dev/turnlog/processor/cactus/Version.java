package dev.turnlog.processor.cactus;

import java.util.stream.Stream;

/** The released versions of the cactus rules, and every point in which they differ. */
enum Version {
  ONE(1),
  TWO(2);

  private final int number;

  Version(int number) {
    this.number = number;
  }

  static Version numbered(int number) {
    return Stream.of(values())
        .filter(version -> version.number == number)
        .findFirst()
        .orElseThrow();
  }

  /** It also decides which commands there are: version 2 adds {@code cancel}. */
  int number() {
    return number;
  }

  /** Version 1 lets 0 of 0 votes end the game. */
  boolean needsVotesToCarry() {
    return this != ONE;
  }

  /** With EnableFinish off, version 1 deletes the votes of inactive players too. */
  boolean keepsInactiveVotes() {
    return this != ONE;
  }

  /** With quirks, version 1 only looks at the score after paying, and heeds even -32768. */
  boolean followsMinScoreEdges() {
    return this != ONE;
  }
}
