package dev.turnlog.schemas.cactus;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.VoteEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The ruleset's name and the sizes of a VGA Planets game. */
public final class Cactus {
  public static final String RULESET = "cactus";
  public static final int PLAYERS = 11;
  public static final int PLANETS = 500;

  /** The owner of an unowned planet. */
  public static final int NOBODY = 0;

  /** The longest command; the longest that means anything has 20 characters. */
  public static final int COMMAND_CHARS = 80;

  /** The most that a galaxy may list. */
  public static final int SPECIAL_FRIENDLY_CODES = 2000;

  private Cactus() {}

  public static boolean isPlayer(int slot) {
    return slot >= 1 && slot <= PLAYERS;
  }

  public static boolean isPlanet(int id) {
    return id >= 1 && id <= PLANETS;
  }

  /** The AUXHOST2 that an input carries, as a first close or as a rehost. */
  public static Optional<AuxHost2> closeIn(Input input) {
    if (input instanceof RehostAuxHost2 rehost) return Optional.of(rehost.close());
    return input instanceof AuxHost2 close ? Optional.of(close) : Optional.empty();
  }

  /** The state from which a game's first close starts: nothing planted, and that turn's owners. */
  public static Snapshot stateBeforeFirst(AuxHost2 close) {
    List<Integer> owners = new ArrayList<>(Collections.nCopies(PLANETS, NOBODY));
    close.colonies().forEach(colony -> owners.set(colony.planet() - 1, colony.owner()));
    return new Snapshot(
        close.turn() - 1,
        Collections.nCopies(PLAYERS, new Account(0, 0, 0, false)),
        List.of(),
        owners);
  }

  /** What cactus.hst holds after an entry, if it changes that. An adopted file keeps its counts. */
  public static Optional<Snapshot> stateLeftBy(Entry entry) {
    return entry
        .first(SnapshotAdopted.class)
        .map(SnapshotAdopted::snapshot)
        .or(() -> entry.first(HostView.class).map(HostView::snapshot));
  }

  /** What a planting is to a player; empty if they have neither built it nor own its planet. */
  public static Optional<Holding> holdingOf(Planting planting, int owner, int player) {
    boolean holds = owner == player;
    boolean built = planting.builder() == player;
    if (!holds && !built) return Optional.empty();
    if (!planting.stump()) return Optional.of(Holding.CACTUS);
    if (!holds) return Optional.of(Holding.EXILE);
    return Optional.of(built ? Holding.STUMP : Holding.FOREIGN);
  }

  /** What an entry puts on the votes topic, if it is a close. */
  public static Optional<VoteEvent> voteIn(Entry entry) {
    return entry
        .first(TurnClosed.class)
        .map(
            closed ->
                new VoteEvent(
                    entry.game(),
                    entry.sequence(),
                    closed.turn(),
                    entry.first(TurnRehosted.class).map(TurnRehosted::voided).orElse(null),
                    entry.first(VotesTallied.class).orElseThrow().tally()));
  }

  public static AuxHost2 withCommands(AuxHost2 close, List<CommandLine> commands) {
    return new AuxHost2(
        close.turn(),
        close.settings(),
        close.activePlayers(),
        close.colonies(),
        commands,
        close.galaxy());
  }
}
