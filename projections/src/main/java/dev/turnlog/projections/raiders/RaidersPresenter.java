package dev.turnlog.projections.raiders;

import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.raiders.MeritScored;
import dev.turnlog.schemas.raiders.OrderRefused;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.Situation;
import java.util.List;
import java.util.Optional;

/** A game of raiders in words. */
public final class RaidersPresenter implements HostedPresenter {
  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  @Override
  public String title() {
    return "Waves of Raiders";
  }

  @Override
  public String about() {
    return "One commander defends a few colonies against growing waves of raiders.";
  }

  @Override
  public String seatName(int player) {
    return "The commander";
  }

  @Override
  public Bookkeeper bookkeeper(int player) {
    return entry -> player == Raiders.COMMANDER ? postingsOf(entry) : List.of();
  }

  @Override
  public List<String> report(Entry entry, int player) {
    if (player != Raiders.COMMANDER) return List.of();
    if (entry.input() instanceof Command) return Answers.to(entry);
    return entry
        .first(Situation.class)
        .map(situation -> Bridge.at(entry).fullReport())
        .orElse(List.of());
  }

  @Override
  public List<String> help() {
    return List.of(
        "Destroy every wave of raiders (e) with your ships (s) before the colonies (c) fall.",
        "  'at' SHIP... TARGET   intercept a raider and fight until it is destroyed",
        "  'mv' SHIP... X Y      fly to a place",
        "  'vs' SHIP... TARGET   fly to where a vessel is now",
        "  'wt' [SHIP...]        hold position; alone, for all ships without orders",
        "  'r' [HOURS]           run until something happens, for "
            + Raiders.DEFAULT_RUN_HOURS
            + " hours at most unless told",
        "Name a vessel by label or name, as in 'at s0 e0'. A semicolon joins orders.");
  }

  private static List<Posting> postingsOf(Entry entry) {
    if (entry.input() instanceof CorrectScore)
      return Posting.ofCorrection(entry, Raiders.COMMANDER);
    if (entry.input() instanceof Command command) {
      return entry.all(OrderRefused.class).stream()
          .map(
              refused ->
                  Posting.of("Not counted", 0, "Refused: " + Answers.cause(refused) + ".")
                      .causedBy(command.text()))
          .toList();
    }
    return entry.all(MeritScored.class).stream().map(RaidersPresenter::posting).toList();
  }

  private static Posting posting(MeritScored scored) {
    String what =
        switch (scored.merit()) {
          case RAIDER_DESTROYED -> "Raider destroyed";
          case SHIP_LOST -> "Ship lost";
          case COLONY_LOST -> "Colony lost";
          case VICTORY -> "Victory";
        };
    return new Posting(
        what, scored.points(), null, scored.vessel(), "", "", "At hour " + scored.hour() + ".");
  }

  @Override
  public Optional<Situation> privateView(Entry opening, int player) {
    return opening.first(Situation.class);
  }

  /** Only the order to run does. */
  @Override
  public boolean completesOrders(Entry command) {
    return command.first(OrdersComplete.class).isPresent();
  }
}
