package dev.turnlog.schemas.signed;

/**
 * What a site or a host signs about a journal. The first line of its text names its kind and
 * version, so that one kind never passes for the other.
 */
public sealed interface Claim permits TurnNote, CommandReceipt {
  String game();

  /** The number of the entry that it speaks of. */
  long entry();

  /** The text that is signed. */
  String text();
}
