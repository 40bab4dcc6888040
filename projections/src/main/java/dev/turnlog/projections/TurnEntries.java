package dev.turnlog.projections;

import dev.turnlog.schemas.Entry;
import java.util.List;

/**
 * The entries that one turn's reports are made from.
 *
 * @param world the last entry up to the close that describes the game's world, or else the first
 * @param leadUp the entries between the close before and this turn's first close
 * @param previousClose the close before, or else the first entry
 * @param lastScoring the last entry that published this turn's standings, which may be a correction
 */
public record TurnEntries(
    Entry closing,
    Entry world,
    List<Entry> leadUp,
    int rulesVersion,
    Entry previousClose,
    Entry lastScoring) {}
