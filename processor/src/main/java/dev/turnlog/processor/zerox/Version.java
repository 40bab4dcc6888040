package dev.turnlog.processor.zerox;

import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.zerox.WorldSettings;
import java.util.List;

/**
 * Every point in which the versions of the Zero X rules differ. Version 3 is 2 with corrections.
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

  /** In version 1 a tournament resets the options that stand before it. */
  WorldSettings read(List<Setting> settings) {
    return this == ONE ? WorldOptions.readInOrder(settings) : WorldOptions.read(settings);
  }

  /** Version 1 starts a game even if the turn numbers may run out before its end. */
  boolean needsRoomToEnd() {
    return this != ONE;
  }
}
