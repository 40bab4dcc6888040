package dev.turnlog.projections;

import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Tally;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.Voting;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Ecology;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.Holding;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.InventoryItem;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreRow;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.Star;
import dev.turnlog.schemas.cactus.VotesTallied;
import dev.turnlog.schemas.journal.EntryFormats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Closed turns made of chosen events, since projections never run a rule. */
public final class Turns {
  private Turns() {}

  /** Players 1, who reads English, and 2, who reads German, are active. */
  public static ScoredTurn closed(HostKind host, String name, int score, Event... happenings) {
    List<Empire> empires =
        IntStream.rangeClosed(1, 11)
            .mapToObj(
                slot ->
                    new Empire(
                        slot,
                        name,
                        slot,
                        slot == 2 ? Language.GERMAN : Language.ENGLISH,
                        1,
                        1,
                        1,
                        1,
                        1))
            .toList();
    Galaxy galaxy =
        new Galaxy(
            host,
            0,
            0,
            List.of(new Star(9, name, 1, 1)),
            empires,
            new Ecology(true, true, false, 1000, 5),
            List.of());
    List<ScoreRow> rows = List.of(new ScoreRow(1, score, 1, 1), new ScoreRow(2, -3, 0, 0));
    List<InventoryItem> many =
        IntStream.rangeClosed(1, 40)
            .mapToObj(planet -> new InventoryItem(planet, Holding.EXILE))
            .toList();
    List<Event> events = new ArrayList<>(List.of(happenings));
    events.addAll(
        List.of(
            new VotesTallied(new Tally(Voting.OPEN, 1, 2, 66, false)),
            new ScoreTable(rows, 2000),
            new PlayerStatus(rows.get(0), Language.ENGLISH, true, many),
            new PlayerStatus(rows.get(1), Language.GERMAN, false, List.of()),
            new StandingsPublished(
                7, List.of(new Standing(1, score, 1, 1), new Standing(2, -3, 0, 2)), false),
            new TurnClosed(7)));
    AuxHost2 input =
        new AuxHost2(7, CactusOption.defaults(), List.of(1, 2), List.of(), List.of(), galaxy);
    Entry closing =
        EntryFormats.RELEASED.get("cactus", 1).seal(Entry.NO_HASH, "g", 2, input, events).entry();
    return new ScoredTurn(closing, galaxy, List.of(), 1, Optional.empty(), closing);
  }
}
