package dev.turnlog.projections.cactus;

import static java.util.stream.Collectors.joining;

import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Past;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusOrder;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.CommandQueued;
import dev.turnlog.schemas.cactus.CommandRejected;
import dev.turnlog.schemas.cactus.InferredCommands;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.Obstacle;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.SettingsChanged;
import dev.turnlog.schemas.cactus.Star;
import dev.turnlog.schemas.cactus.TurnOrders;
import dev.turnlog.schemas.cactus.VoteBar;
import dev.turnlog.schemas.cactus.VoteCast;
import dev.turnlog.schemas.cactus.VoteCounted;
import dev.turnlog.schemas.cactus.VoteDropped;
import dev.turnlog.schemas.cactus.VoteIgnored;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds one player's points in a cactus journal, and why a build or a vote came to nothing. */
final class CactusBookkeeper implements Bookkeeper {
  private final int player;

  private final GalaxyHistory galaxies = new GalaxyHistory();
  private final Function<String, Optional<String>> earlierNotes;
  // By entry, so that a rehost can take back the later ones.
  private final Map<String, NavigableMap<Long, String>> notes = new HashMap<>();
  private final NavigableMap<Long, CommandLine> queued = new TreeMap<>();
  private final NavigableSet<Long> closes = new TreeSet<>(Set.of(0L));
  private int rulesVersion;

  CactusBookkeeper(int player) {
    this.player = player;
    this.earlierNotes = name -> Optional.empty();
  }

  CactusBookkeeper(int player, Past past) {
    this.player = player;
    this.earlierNotes = past::note;
    this.rulesVersion = past.rulesVersion();
    past.world().flatMap(GalaxyHistory::in).ifPresent(galaxies::startWith);
  }

  /** The commands that later lines cite: each player's last vote, and last build of each planet. */
  static Map<String, String> notesOn(Entry entry) {
    Map<String, String> notes = new HashMap<>();
    entry.events().forEach(event -> noteOn(entry, event, notes::put));
    return notes;
  }

  private static void noteOn(Entry entry, Event event, BiConsumer<String, String> notes) {
    if (event instanceof VoteCast vote)
      notes.accept(voteNote(vote.command().player()), cite(entry, vote.command()));
    if (event instanceof CactusBuilt built)
      notes.accept(
          buildNote(built.command().player(), built.planet()), cite(entry, built.command()));
  }

  private static String voteNote(int player) {
    return "vote/" + player;
  }

  private static String buildNote(int player, int planet) {
    return "build/" + player + "/" + planet;
  }

  @Override
  public List<Posting> postingsOf(Entry entry) {
    entry
        .first(TurnRehosted.class)
        .ifPresent(rehosted -> forget(rehosted.voided().firstSequence()));
    galaxies.follow(entry);
    if (entry.input() instanceof CreateGame create) rulesVersion = create.rulesVersion();
    List<Posting> postings = new ArrayList<>();
    if (entry.first(TurnClosed.class).isPresent()) {
      postings.addAll(cancellations(entry));
      closes.add(entry.sequence());
    }
    for (Event event : entry.events()) {
      note(entry, event);
      Posting posting = postingOf(entry, event);
      if (posting != null) postings.add(posting);
    }
    return postings;
  }

  private List<Posting> cancellations(Entry closing) {
    List<Posting> postings = new ArrayList<>();
    List<CommandLine> ahead = List.copyOf(queued.tailMap(closes.last()).values());
    for (TurnOrders.Given given :
        TurnOrders.of(ahead, Cactus.closeIn(closing.input()).orElseThrow(), rulesVersion)) {
      if (given.order() instanceof CactusOrder.Cancel cancel && isOwn(given.line())) {
        postings.add(
            on(
                cancel.planet(),
                given.paired() ? "Cancelled" : "Nothing to cancel",
                0,
                "",
                cite(closing, given.line()),
                ""));
      }
    }
    return postings;
  }

  private void note(Entry entry, Event event) {
    if (event instanceof GameResumed resumed) rulesVersion = resumed.rulesVersion();
    if (event instanceof CommandQueued sent && isOwn(sent.command()))
      queued.put(entry.sequence(), sent.command());
    noteOn(
        entry,
        event,
        (name, text) ->
            notes.computeIfAbsent(name, first -> new TreeMap<>()).put(entry.sequence(), text));
  }

  private @Nullable Posting postingOf(Entry entry, Event event) {
    if (event instanceof ScoreChanged e && e.player() == player) return points(entry, e);
    if (event instanceof SettingsChanged e && !(entry.input() instanceof CreateGame))
      return Posting.of("Settings changed", 0, HostLog.describe(e.before(), e.after(), ""));
    if (event instanceof CactusBuilt e && isOwn(e.command()))
      return on(e.planet(), "Built", 0, "", cite(entry, e.command()), "");
    if (event instanceof BuildFailed e && isOwn(e.command())) {
      return on(
          e.planet(),
          "Not built",
          0,
          settings(entry, optionsBehind(e.obstacle())),
          cite(entry, e.command()),
          english(Phrase.of(e), e.bound(), e.found()));
    }
    if (event instanceof CommandQueued e && isOwn(e.command()))
      return Posting.of("Queued", 0, "").causedBy(cite(entry, e.command()));
    if (event instanceof CommandRejected e && isOwn(e.command()))
      return Posting.of("Not understood", 0, english(Phrase.of(e.reason())))
          .causedBy(cite(entry, e.command()));
    if (event instanceof VoteCast e && isOwn(e.command()))
      return vote("Vote stored", "", e.yes() ? "Yes." : "No.");
    if (event instanceof VoteCounted e && e.player() == player)
      return vote("Vote counted", "", "With a weight of " + e.weight() + ".");
    if (event instanceof VoteDropped e && e.player() == player)
      return vote(
          "Vote not counted",
          settings(entry, List.of(CactusOption.ENABLE_FINISH)),
          "Votes are deleted while the game cannot end.");
    if (event instanceof VoteIgnored e && e.player() == player) {
      String setting =
          e.reason() == VoteBar.TOO_EARLY ? settings(entry, List.of(CactusOption.VOTE_TURN)) : "";
      return vote(
          "Vote not counted",
          setting,
          english(
              Phrase.of(e.reason()),
              Cactus.closeIn(entry.input()).orElseThrow().settings().voteTurn()));
    }
    return null;
  }

  private Posting points(Entry entry, ScoreChanged change) {
    String capped =
        change.due() == change.amount()
            ? ""
            : "Due was " + change.due() + ", but scores stop at the 16-bit limits.";
    if (entry.input() instanceof CorrectScore correction)
      return Posting.of(
          "Correction",
          change.amount(),
          correction.reason() + (capped.isEmpty() ? "" : " (" + capped + ")"));
    if (change.rule() == ScoreRule.ADOPTION)
      return Posting.of("Adoption", change.amount(), "Taken over from cactus.hst.");
    List<CactusOption> options = optionsBehind(change.rule());
    // What a captor gains goes back to somebody else's command, which is not theirs to see.
    boolean ownPlanting =
        change.rule() != ScoreRule.CAPTURE_SCORE && change.rule() != ScoreRule.TURN_PLUS_SCORE;
    String command = ownPlanting ? last(buildNote(player, change.planet())) : "";
    String what = change.rule() == ScoreRule.BUILD_COST ? "BuildCost" : options.get(0).spelling();
    return on(change.planet(), what, change.amount(), settings(entry, options), command, capped);
  }

  private static List<CactusOption> optionsBehind(ScoreRule rule) {
    return switch (rule) {
      case TURN_SCORE -> List.of(CactusOption.TURN_SCORE);
      case TURN_OWNER_SCORE -> List.of(CactusOption.TURN_OWNER_SCORE);
      case TURN_PLUS_SCORE -> List.of(CactusOption.TURN_PLUS_SCORE);
      case TURN_MINUS_SCORE -> List.of(CactusOption.TURN_MINUS_SCORE);
      case CAPTURE_SCORE -> List.of(CactusOption.CAPTURE_SCORE);
      case LOST_SCORE -> List.of(CactusOption.LOST_SCORE);
      case DEAD_SCORE -> List.of(CactusOption.DEAD_SCORE);
      case BUILD_COST ->
          List.of(
              CactusOption.COST_ADDITIVE, CactusOption.COST_MULTIPLIER, CactusOption.COST_POWER);
      case ADOPTION, CORRECTION -> List.of();
    };
  }

  private static List<CactusOption> optionsBehind(Obstacle obstacle) {
    return switch (obstacle) {
      case NOT_OWNED, HAS_CACTUS -> List.of();
      case HAS_STUMP -> List.of(CactusOption.REBUILD_CACTUS);
      case NEEDS_BASE -> List.of(CactusOption.NEED_BASE);
      case NEEDS_CLANS -> List.of(CactusOption.CLANS_REQUIRED);
      case LIMIT -> List.of(CactusOption.CACTUS_LIMIT);
      case MIN_SCORE -> List.of(CactusOption.MIN_SCORE);
    };
  }

  private static String settings(Entry entry, List<CactusOption> options) {
    CactusSettings settings = Cactus.closeIn(entry.input()).orElseThrow().settings();
    return options.stream()
        .map(option -> option.spelling() + "=" + option.textIn(settings))
        .collect(joining(" "));
  }

  private Posting on(
      int planet, String what, long points, String setting, String command, String note) {
    String name =
        galaxies.inForce().stars().stream()
            .filter(star -> star.planet() == planet)
            .map(Star::name)
            .findFirst()
            .orElse("");
    return new Posting(what, points, planet, name, setting, command, note);
  }

  private Posting vote(String what, String setting, String note) {
    return new Posting(what, 0, null, "", setting, last(voteNote(player)), note);
  }

  private boolean isOwn(CommandLine command) {
    return command.player() == player;
  }

  private static String cite(Entry entry, CommandLine command) {
    String channel =
        switch (command.channel()) {
          case TOPIC -> "id " + command.id();
          case COMMAND_FILE -> "xterncmd.ext";
          case MESSAGE -> InferredCommands.isInferred(command) ? "inferred" : "message";
        };
    return InferredCommands.textOf(command)
        + " ("
        + entry.first(TurnClosed.class).map(closed -> "turn " + closed.turn() + ", ").orElse("")
        + channel
        + ")";
  }

  private String last(String note) {
    NavigableMap<Long, String> seen = notes.getOrDefault(note, Collections.emptyNavigableMap());
    return seen.isEmpty() ? earlierNotes.apply(note).orElse("") : seen.lastEntry().getValue();
  }

  private static String english(Phrase phrase, Object... values) {
    return phrase.in(Language.ENGLISH, values);
  }

  private void forget(long fromSequence) {

    queued.tailMap(fromSequence).clear();
    closes.tailSet(fromSequence).clear();
    notes.values().forEach(texts -> texts.tailMap(fromSequence).clear());
  }
}
