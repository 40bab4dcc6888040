package dev.turnlog.ingest.mail;

import java.util.List;
import java.util.OptionalInt;

/** For a game that does not say what its orders look like. */
record AnyOrders(String ruleset) implements MailOrders {
  @Override
  public Found in(String text) {
    return new Found(List.of(text), OptionalInt.empty(), List.of(), true);
  }

  /** Any line may be one, so each that is left out is named. */
  @Override
  public Look lookOf(String line) {
    return Look.GARBLED;
  }
}
