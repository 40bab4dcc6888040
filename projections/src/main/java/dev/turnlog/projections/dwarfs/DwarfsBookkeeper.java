package dev.turnlog.projections.dwarfs;

import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.dwarfs.Activity;
import dev.turnlog.schemas.dwarfs.AttackMade;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsDied;
import dev.turnlog.schemas.dwarfs.DwarfsRecruited;
import dev.turnlog.schemas.dwarfs.FortressBuilt;
import dev.turnlog.schemas.dwarfs.Harvested;
import dev.turnlog.schemas.dwarfs.MissionPerished;
import dev.turnlog.schemas.dwarfs.OrderHindered;
import dev.turnlog.schemas.dwarfs.PlatoonDisbanded;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetLine;
import dev.turnlog.schemas.dwarfs.SheetRejected;
import dev.turnlog.schemas.dwarfs.SkippedLine;
import dev.turnlog.schemas.dwarfs.SuppliesDropped;
import dev.turnlog.schemas.dwarfs.SuppliesFound;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Explains a score from the player's own reports, and from the answers to the player's sheets. */
record DwarfsBookkeeper(int player) implements Bookkeeper {

  @Override
  public List<Posting> postingsOf(Entry entry) {
    if (entry.input() instanceof CorrectScore) return Posting.ofCorrection(entry, player);
    if (entry.input() instanceof Command command)
      return command.player() == player ? mistakes(entry) : List.of();
    Optional<TurnReport> view = DwarfsPresenter.viewOf(entry, player);
    if (view.isEmpty()) return List.of();
    if (entry.input() instanceof CreateGame)
      return List.of(Posting.of("Founding", view.get().points(), "A point for each dwarf."));
    return view.get().activity().stream().flatMap(event -> postingOf(event).stream()).toList();
  }

  private static List<Posting> mistakes(Entry entry) {
    List<Posting> postings = new ArrayList<>();
    for (SheetRejected sheet : entry.all(SheetRejected.class))
      postings.add(Posting.of("Sheet rejected", 0, Answers.advice(sheet)));
    for (SheetAccepted sheet : entry.all(SheetAccepted.class)) {
      for (SkippedLine skipped : sheet.skipped()) {
        String note = "Line " + skipped.line().number() + ": " + Answers.advice(skipped.fault());
        postings.add(Posting.of("Line skipped", 0, note).causedBy(skipped.line().text()));
      }
    }
    return postings;
  }

  private static Optional<Posting> postingOf(Activity event) {
    if (event instanceof Harvested e)
      return post("Gold mined", e.supplies().gold(), e).map(causedBy(e.line()));
    if (event instanceof DwarfsRecruited e)
      return post("Recruits", e.dwarfs().size(), e).map(causedBy(e.line()));
    if (event instanceof FortressBuilt e)
      return post("Fortress", Dwarfs.FORTRESS_POINTS, e).map(causedBy(e.line()));
    if (event instanceof SuppliesFound e) return post("Gold found", e.supplies().gold(), e);
    if (event instanceof SuppliesDropped e)
      return post("Gold left behind", -e.supplies().gold(), e);
    if (event instanceof PlatoonDisbanded e) return post("Gold left behind", -e.stock().gold(), e);
    if (event instanceof DwarfsDied e) return post("Dwarfs lost", -e.dwarfs().size(), e);
    if (event instanceof AttackMade e) return post("Suicide attack", -e.attackers().size(), e);
    if (event instanceof MissionPerished e)
      return post(
          "Mission lost", -e.mission().dwarfs().size() - e.mission().errand().cargo().gold(), e);
    if (event instanceof OrderHindered e)
      return Optional.of(
          Posting.of("Order hindered", 0, Narration.of(e)).causedBy(e.line().text()));
    return Optional.empty();
  }

  /** Nothing for food and iron, which do not score. */
  private static Optional<Posting> post(String what, int points, Activity event) {
    return points == 0
        ? Optional.empty()
        : Optional.of(Posting.of(what, points, Narration.of(event)));
  }

  private static UnaryOperator<Posting> causedBy(SheetLine line) {
    return posting -> posting.causedBy(line.text());
  }
}
