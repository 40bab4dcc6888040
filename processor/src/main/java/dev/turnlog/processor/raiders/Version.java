package dev.turnlog.processor.raiders;

/**
 * Every point in which the versions of the Raiders rules differ. Version 3 is 2 with corrections.
 */
enum Version {
  ONE(1),
  TWO(2);

  private final int number;

  Version(int number) {
    this.number = number;
  }

  int number() {
    return number;
  }

  /** Damage or hull up to this is rounding, and counts as none. In version 1 any trace counts. */
  double residue() {
    return this == ONE ? 0 : 1e-9;
  }

  /** Version 1 starts a game even if the turn numbers may run out before its end. */
  boolean needsRoomToEnd() {
    return this != ONE;
  }
}
