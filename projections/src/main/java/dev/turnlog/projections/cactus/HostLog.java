package dev.turnlog.projections.cactus;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.TurnsSkipped;
import dev.turnlog.schemas.Voting;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.CactusLost;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusOrder;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.CommandRejected;
import dev.turnlog.schemas.cactus.ConfigurationSent;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.SettingsChanged;
import dev.turnlog.schemas.cactus.StumpCleared;
import dev.turnlog.schemas.cactus.TurnOrders;
import dev.turnlog.schemas.cactus.VoteCast;
import dev.turnlog.schemas.cactus.VoteDropped;
import dev.turnlog.schemas.cactus.VoteIgnored;
import dev.turnlog.schemas.cactus.VotesTallied;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** cactus.log: what happened in a turn, for the host's eyes. The same turn gives the same text. */
public final class HostLog {
  public static final String NAME = "cactus.log";
  private static final Pattern HEAD =
      Pattern.compile("Game \\S+, turn \\d+, entry .*\\RHash .*\\RSettings: (.*)");
  private static final Pattern SETTING = Pattern.compile("(\\w+)=([-\\w]+)");

  private HostLog() {}

  /** The settings that a log states; empty if another program has written it. */
  public static Optional<CactusSettings> settingsIn(String log) {
    Matcher head = HEAD.matcher(log);
    if (!head.lookingAt()) return Optional.empty();
    return Optional.of(
        CactusOption.apply(
            CactusOption.defaults(),
            SETTING
                .matcher(head.group(1))
                .results()
                .map(found -> new Setting(found.group(1), found.group(2)))
                .toList()));
  }

  public static List<String> of(ScoredTurn turn) {
    Entry entry = turn.closing();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Game "
            + entry.game()
            + ", turn "
            + turn.number()
            + ", entry "
            + entry.sequence()
            + ", rules version "
            + turn.rulesVersion());
    lines.add("Hash " + entry.hash());
    lines.add(
        "Settings: " + describe(CactusOption.defaults(), turn.input().settings(), "the defaults"));
    for (TurnOrders.Given given : turn.orders()) {
      if (given.order() instanceof CactusOrder.Cancel cancel) {
        lines.add(
            "Player "
                + given.line().player()
                + (given.paired() ? " cancels the build on " : " has no build to cancel on ")
                + turn.planetName(cancel.planet()));
      }
    }
    for (Event event : entry.events()) {
      String line = describe(turn, event);
      if (line != null) lines.add(Text.printable(line));
    }
    for (Standing standing : turn.the(StandingsPublished.class).standings()) {
      lines.add(
          Text.format(
              "Rank %2d: player %2d, %-20s %6d (%+d)",
              standing.rank(),
              standing.player(),
              turn.empireName(standing.player()),
              standing.total(),
              standing.change()));
    }
    if (turn.the(StandingsPublished.class).ended()) lines.add("The game is over.");
    return lines;
  }

  public static String describe(TurnsSkipped gap) {
    String turns =
        gap.firstTurn() == gap.lastTurn()
            ? "turn " + gap.firstTurn() + " was"
            : "turns " + gap.firstTurn() + " to " + gap.lastTurn() + " were";
    return turns + " never scored; the gap counts as one turn";
  }

  private static @Nullable String describe(ScoredTurn turn, Event event) {
    if (event instanceof TurnRehosted e)
      return "Rehosted: entries "
          + e.voided().firstSequence()
          + " to "
          + e.voided().lastSequence()
          + " are void";
    if (event instanceof TurnsSkipped e) return "Warning: " + describe(e);
    if (event instanceof SettingsChanged e)
      return "Settings changed: " + describe(e.before(), e.after(), "");
    if (event instanceof ConfigurationSent e)
      return "Player " + e.player() + " is sent the configuration";
    if (event instanceof CommandRejected e)
      return "Player "
          + e.command().player()
          + " wrote "
          + Text.quote(e.command().text())
          + ": rejected, "
          + e.reason();
    if (event instanceof VoteCast e)
      return "Player " + e.command().player() + " votes " + (e.yes() ? "yes" : "no");
    if (event instanceof CactusBuilt e)
      return "Player " + e.command().player() + " builds on " + turn.planetName(e.planet());
    if (event instanceof BuildFailed e)
      return "Player "
          + e.command().player()
          + " cannot build on "
          + turn.planetName(e.planet())
          + ": "
          + e.obstacle();
    if (event instanceof CactusLost e)
      return "Player "
          + e.loser()
          + " loses "
          + turn.planetName(e.planet())
          + " to "
          + (e.captor() == Cactus.NOBODY ? "nobody" : "player " + e.captor());
    if (event instanceof StumpCleared e)
      return "The stump on " + turn.planetName(e.planet()) + " is cleared";
    if (event instanceof ScoreChanged e)
      return Text.format(
          "Player %d scores %+d for %s: %s",
          e.player(), e.amount(), turn.planetName(e.planet()), e.rule());
    if (event instanceof VoteIgnored e)
      return "Player " + e.player() + "'s yes does not count: " + e.reason();
    if (event instanceof VoteDropped e)
      return "Player " + e.player() + "'s yes is dropped: EnableFinish is off";
    if (event instanceof VotesTallied e && e.tally().voting() == Voting.OPEN)
      return Phrase.TALLY.in(
          Language.ENGLISH, e.tally().yes(), e.tally().total(), e.tally().percentNeeded());
    return null;
  }

  static String describe(CactusSettings before, CactusSettings after, String ifEqual) {
    List<Setting> changes = CactusOption.changes(before, after);
    return changes.isEmpty()
        ? ifEqual
        : changes.stream().map(s -> s.name() + "=" + s.value()).collect(joining(", "));
  }
}
