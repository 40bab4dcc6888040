package dev.turnlog.projections.publish;

import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Site;
import dev.turnlog.schemas.Placing;
import dev.turnlog.schemas.PublicState;
import dev.turnlog.schemas.ResultEvent;
import dev.turnlog.schemas.SeatsEvent;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.StateEvent;
import dev.turnlog.schemas.Tenure;
import dev.turnlog.schemas.site.GameDeleted;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.GameStates;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.StateSet;
import dev.turnlog.schemas.wire.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What anybody may know of a game now. People are known by their keys here; see {@link
 * PersonNames}.
 *
 * @param siteEntry the head of the site's log, from before the status was taken
 */
record PublicGame(GameStatus status, Site site, long siteEntry, PublishedState published) {
  /**
   * What this node has yet to receive, if its topics are out of step. It must not publish an older
   * state than another node has, a result before its last score, or a person without their name.
   */
  Optional<String> missing() {
    boolean endInSight =
        !status.facts().deleted() && (status.isOver() || !published.facts().result().isEmpty());
    if (knownEntry() < published.facts().siteEntry())
      return Optional.of("entry " + published.facts().siteEntry() + " of " + Topic.SITE.name());
    if (endInSight && !Objects.equals(status.journal().scores(), published.scores().last()))
      return Optional.of(
          "its last scores, on both " + Topic.SCORES.name() + " and " + Topic.STATUS.name());
    return site.awaitsDetailsIn(status.game()) ? Optional.of("a player's name") : Optional.empty();
  }

  /** The last entry of the site's log that this takes into account. */
  long knownEntry() {
    return Math.max(siteEntry, status.facts().revision());
  }

  /** A game in which nobody has been seated has none to publish before its end. */
  boolean hasSeats() {
    return !status.facts().seatings().isEmpty()
        || status.isOver()
        || !published.facts().seats().isEmpty();
  }

  SeatsEvent seats() {
    boolean secret = status.facts().anonymous() && !status.isOver();
    return new SeatsEvent(
        status.game(),
        ruleset(),
        secret,
        secret || status.facts().deleted() ? List.of() : tenures());
  }

  /** Every change that is not published yet, even one that has been undone since. */
  List<StateEvent> states(long nowEpochMillis) {
    StateChanges changes = new StateChanges(status.game(), ruleset(), published.facts().state());
    List<SiteEntry> entries = entries();
    if (published.facts().state() == PublicState.OTHER)
      changes.add(
          PublicState.RUNNING,
          LongStream.concat(
                  entries.stream().mapToLong(SiteEntry::atEpochMillis),
                  LongStream.of(
                      closedEpochMillis(), status.lastTurnElsewhere().orElse(nowEpochMillis)))
              .filter(time -> time > 0)
              .min()
              .orElseThrow());
    for (SiteEntry entry : entries) {
      if (entry.number() <= published.facts().siteEntry()) continue;
      for (StateSet set : statesIn(entry)) {
        if (GameStates.isOver(set.state())) changes.end(finishedEpochMillis());
        changes.add(publicOf(set.state()), entry.atEpochMillis());
      }
      if (entry.events().contains(new GameDeleted(status.game())))
        changes.add(PublicState.DELETED, entry.atEpochMillis());
    }
    // What the rules have ended or a rehost has opened again, the site's log does not show.
    if (!status.facts().deleted())
      changes.add(
          publicOf(status.state()), status.isOver() ? finishedEpochMillis() : closedEpochMillis());
    return changes.all();
  }

  /** Empty unless the game is finished. */
  Optional<ResultEvent> result() {
    if (!status.isOver() || status.facts().deleted()) return Optional.empty();
    StandingsPublished scores = status.journal().scores();
    return Optional.of(
        new ResultEvent(
            status.game(),
            ruleset(),
            status.facts().title(),
            scores == null ? 0 : scores.turn(),
            finishedEpochMillis(),
            false,
            scores == null ? List.of() : places(status.places())));
  }

  ResultEvent withdrawal(long nowEpochMillis) {
    return new ResultEvent(status.game(), ruleset(), "", 0, nowEpochMillis, true, List.of());
  }

  /** A seat without a substitute counts for whoever has resigned from it. */
  private List<Placing> places(List<Standing> standings) {
    Map<Integer, Tenure> holders = new TreeMap<>();
    for (Tenure tenure : tenures())
      if (tenure.untilTurn() == null || status.facts().resigned().contains(tenure.player()))
        holders.put(tenure.player(), tenure);
    List<Placing> places = new ArrayList<>();
    for (Standing standing : standings)
      places.add(placing(standing, holders.remove(standing.player())));
    for (Tenure out : holders.values())
      places.add(placing(new Standing(out.player(), 0, 0, standings.size() + 1), out));
    return places;
  }

  private static Placing placing(Standing standing, @Nullable Tenure holder) {
    return new Placing(
        standing.player(),
        standing.rank(),
        standing.total(),
        holder == null ? null : holder.person(),
        "",
        holder != null && holder.computer());
  }

  private List<Tenure> tenures() {
    List<Tenure> tenures = new ArrayList<>();
    for (int player = 1; player <= status.seats(); player++) {
      if (status.turn().playedByRules().contains(player))
        tenures.add(new Tenure(player, null, "", true, 0, null));
      List<SeatTaken> seatings = status.facts().seatingsOf(player);
      for (int i = 0; i < seatings.size(); i++) {
        SeatTaken held = seatings.get(i);
        Integer until = i + 1 < seatings.size() ? seatings.get(i + 1).fromTurn() : null;
        if (held.person() != null || held.computer())
          tenures.add(
              new Tenure(player, held.person(), "", held.computer(), held.fromTurn(), until));
      }
    }
    return tenures;
  }

  private long finishedEpochMillis() {
    return status.finishedEpochMillis(entries(), closedEpochMillis());
  }

  private long closedEpochMillis() {
    long scored = published.scores().closedEpochMillis();
    return scored > 0 ? scored : status.turn().openedEpochMillis();
  }

  private List<SiteEntry> entries() {
    return site.entriesAbout(status.game()).stream()
        .filter(entry -> entry.number() <= knownEntry())
        .toList();
  }

  private List<StateSet> statesIn(SiteEntry entry) {
    return entry.events().stream()
        .filter(StateSet.class::isInstance)
        .map(StateSet.class::cast)
        .toList();
  }

  private String ruleset() {
    return status.journal().ruleset();
  }

  private static PublicState publicOf(GameState state) {
    return PublicState.valueOf(state.name());
  }
}
