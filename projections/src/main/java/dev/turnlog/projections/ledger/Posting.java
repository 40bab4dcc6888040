package dev.turnlog.projections.ledger;

import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that moved a player's score, or that they may have expected to.
 *
 * @param what the rule, or the kind of thing that happened
 * @param points what was added; 0 for a line that only explains
 * @param planet the planet concerned, in games that have planets
 * @param subject the name of the place or unit concerned; empty for none
 * @param setting the option in force, as {@code Name=value}; empty for none
 * @param command the player's own command behind it; empty for none
 * @param note the rest, in words
 */
public record Posting(
    String what,
    long points,
    @Nullable Integer planet,
    String subject,
    String setting,
    String command,
    String note) {

  /** A ledger is held in memory, and a seat may fill it with long mistakes. */
  private static final int QUOTED_CHARS = 200;

  public static Posting of(String what, long points, String note) {
    return new Posting(what, points, null, "", "", "", note);
  }

  /**
   * The line for a correction that counts in full. Empty unless the entry is one for this player.
   */
  public static List<Posting> ofCorrection(Entry entry, int player) {
    return entry.input() instanceof CorrectScore correction
            && correction.player() == player
            && entry.first(GameSuspended.class).isEmpty()
        ? List.of(of("Correction", correction.amount(), correction.reason()))
        : List.of();
  }

  public Posting causedBy(String text) {
    String quoted = text.length() > QUOTED_CHARS ? Text.cut(text, QUOTED_CHARS) + "..." : text;
    return new Posting(what, points, planet, subject, setting, quoted, note);
  }
}
