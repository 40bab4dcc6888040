package dev.turnlog.projections.raiders;

import dev.turnlog.projections.pages.Form;
import dev.turnlog.projections.pages.Names;
import dev.turnlog.projections.pages.OrderBox;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.pages.SeatPage;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.raiders.Attacking;
import dev.turnlog.schemas.raiders.Moving;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.Situation;
import dev.turnlog.schemas.raiders.Vessel;
import dev.turnlog.schemas.raiders.VesselKind;
import dev.turnlog.schemas.raiders.VesselsOrdered;
import dev.turnlog.schemas.raiders.Waiting;
import dev.turnlog.schemas.site.GameDescription;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commander's page. */
public final class RaidersPages implements RulesetPages {
  /** The fields of ship s0 are {@code s0}, {@code s0-x} and {@code s0-y}. */
  private static final Pattern SHIP_FIELD = Pattern.compile("s\\d");

  private static final Pattern RUN = Pattern.compile("(?im)(?:^|;)\\h*r(?:\\h[^;\\n]*)?(?:;|$)");

  /**
   * @param shown the turn that is shown, with the orders given since if it is the last
   * @param today what orders are judged by
   */
  record Squadron(Bridge shown, SectorMap map, Bridge today) {
    static List<Vessel> ofKind(Bridge bridge, VesselKind kind) {
      return bridge.vessels().stream().filter(vessel -> vessel.kind() == kind).toList();
    }

    static String doing(Vessel vessel) {
      if (vessel.orders() instanceof Moving moving)
        return "flying to " + Figures.place(moving.destination());
      if (vessel.orders() instanceof Attacking attack) return "attacking " + attack.target();
      return vessel.orders() instanceof Waiting ? "holding" : "no orders";
    }

    static long distance(Vessel from, Vessel to) {
      return Math.round(
          Math.hypot(
              from.position().x() - to.position().x(), from.position().y() - to.position().y()));
    }

    /** Without the heading, which the page's figures repeat. */
    List<String> news() {
      return News.of(shown).stream().skip(1).toList();
    }

    /** Without the fate of each vessel that has survived. */
    List<String> headlines() {
      return news().stream()
          .filter(line -> !line.startsWith(" ") || line.endsWith("DESTROYED"))
          .map(String::strip)
          .toList();
    }
  }

  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  @Override
  public Optional<String> result(GameView view, GameDescription game) {
    String commander = Names.of(game, Raiders.COMMANDER);
    return view.opening()
        .first(Situation.class)
        .map(Situation::outcome)
        .flatMap(
            outcome ->
                switch (outcome) {
                  case UNDECIDED -> Optional.empty();
                  case VICTORY -> Optional.of(commander + " won: the last raider is destroyed.");
                  case COLONIES_LOST -> Optional.of("The raiders won: every colony is destroyed.");
                  case SQUADRON_LOST -> Optional.of("The raiders won: every ship is destroyed.");
                  case STALEMATE -> Optional.of("Nobody won: raiders remain at the last hour.");
                });
  }

  @Override
  public Page seatPage(SeatPage seat) {
    Bridge today = Bridge.at(seat.view().opening());
    for (Entry command : seat.commands()) {
      for (VesselsOrdered ordered : command.all(VesselsOrdered.class)) today = today.after(ordered);
    }
    Bridge shown = seat.showsLatest() ? today : Bridge.at(seat.report());
    return new Page(
        "raiders/seat",
        new Squadron(
            shown,
            SectorMap.of(
                shown, seat.earlierReport().map(Bridge::at).map(Bridge::vessels).orElse(List.of())),
            today));
  }

  /** What is chosen comes first, so that a typed order has the last word. */
  @Override
  public String commandIn(Form form) {
    List<String> orders =
        new ArrayList<>(shipsIn(form).flatMap(ship -> orderFor(ship, form).stream()).toList());
    if (form.has("text")) orders.add(form.lines("text").strip());
    if (form.has("run") && !RUN.matcher(form.lines("text")).find())
      orders.add(("wt; r " + form.text("hours")).strip());
    return String.join("\n", orders);
  }

  @Override
  public Optional<OrderBox> review(GameView view, int player, String command, Form form) {
    return shipsIn(form)
        .flatMap(ship -> gapFor(ship, form).stream())
        .findFirst()
        .map(why -> OrderBox.keeping(command, why));
  }

  private static Optional<String> gapFor(String ship, Form form) {
    if (form.has(ship + "-x") != form.has(ship + "-y"))
      return Optional.of("the place for " + ship + " needs both X and Y");
    return form.has(ship) && form.has(ship + "-x")
        ? Optional.of("ship " + ship + " has both an order and a place to fly to; keep one of them")
        : Optional.empty();
  }

  private static Stream<String> shipsIn(Form form) {
    return form.fields().keySet().stream().filter(SHIP_FIELD.asMatchPredicate()).sorted();
  }

  /** A choice is a verb, and then its target if it has one. */
  private static Optional<String> orderFor(String ship, Form form) {
    String place = (form.text(ship + "-x") + " " + form.text(ship + "-y")).strip();
    if (!form.has(ship))
      return place.isEmpty() ? Optional.empty() : Optional.of("mv " + ship + " " + place);
    String[] choice = form.text(ship).split(" ", 2);
    return Optional.of(choice[0] + " " + ship + (choice.length > 1 ? " " + choice[1] : ""));
  }
}
