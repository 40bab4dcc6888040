package org.example.undercut;

import dev.turnlog.processor.engine.Option;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.OrdersComplete;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Each turn two players pick a number from 1 to 5, and score it. Whoever picks exactly one less
 * than the other scores both numbers.
 */
final class UndercutRules implements Ruleset<UndercutRules.Match> {
  private static final int USUAL_ROUNDS = 10;
  private static final Option<Integer> ROUNDS = Option.number("Rounds", 1, 100);

  /** {@code picks} are those of the open turn. */
  record Match(int lastTurn, List<Picked> picks, StandingsPublished scores) {
    int pickOf(int player) {
      return picks.stream()
          .filter(pick -> pick.player() == player)
          .mapToInt(Picked::number)
          .reduce(0, (earlier, later) -> later);
    }

    long totalOf(int player) {
      return scores.standings().stream()
          .filter(standing -> standing.player() == player)
          .mapToLong(Standing::total)
          .sum();
    }
  }

  @Override
  public String name() {
    return Undercut.NAME;
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<GameOption> options() {
    return List.of(ROUNDS.described("How many turns are played", USUAL_ROUNDS));
  }

  @Override
  public Match initial() {
    return new Match(0, List.of(), new StandingsPublished(0, List.of(), false));
  }

  @Override
  public Optional<String> flawIn(Match match, Input input) {
    if (input instanceof CreateGame create)
      return Option.flawIn(create.settings(), name(), List.of(ROUNDS));
    if (match.scores().ended()) return Optional.of("the game is over");
    if (input instanceof Command command)
      return command.player() <= 2 ? Optional.empty() : Optional.of("there are two seats");
    return input instanceof CloseTurn || input instanceof RehostTurn
        ? Optional.empty()
        : Optional.of("undercut takes no such input");
  }

  @Override
  public List<Event> decide(Match match, Input input) {
    if (input instanceof CreateGame create) {
      int before = create.firstTurn() - 1;
      return List.of(
          new MatchStarted(before + ROUNDS.in(create.settings(), USUAL_ROUNDS)),
          standings(match, before, false));
    }
    if (input instanceof CloseTurn close)
      return List.of(standings(match, close.turn(), close.turn() == match.lastTurn()));
    Command command = (Command) input;
    if (!command.text().strip().matches("[1-5]"))
      return List.of(new PickRejected(PickFault.NOT_A_NUMBER));
    Picked picked = new Picked(command.player(), Integer.parseInt(command.text().strip()));
    return match.pickOf(3 - command.player()) == 0
        ? List.of(picked)
        : List.of(picked, new OrdersComplete(command.turn()));
  }

  @Override
  public Match evolve(Match match, Event event) {
    if (event instanceof MatchStarted started)
      return new Match(started.lastTurn(), match.picks(), match.scores());
    if (event instanceof Picked picked)
      return new Match(
          match.lastTurn(),
          Stream.concat(match.picks().stream(), Stream.of(picked)).toList(),
          match.scores());
    return event instanceof StandingsPublished scores
        ? new Match(match.lastTurn(), List.of(), scores)
        : match;
  }

  @Override
  public Codec<Match> stateCodec() {
    Codec<List<Picked>> picks = Codecs.array(Picked.CODEC);
    return Codecs.versioned(
        1,
        Codecs.of(
            (out, match) -> {
              out.writeInt(match.lastTurn());
              picks.write(out, match.picks());
              StandingsPublished.CODEC.write(out, match.scores());
            },
            in -> new Match(in.readInt(), picks.read(in), StandingsPublished.CODEC.read(in))));
  }

  private static StandingsPublished standings(Match match, int turn, boolean ended) {
    List<Standing> standings = new ArrayList<>();
    for (int player = 1; player <= 2; player++) {
      long total = match.totalOf(player) + pointsOf(match, player);
      long rival = match.totalOf(3 - player) + pointsOf(match, 3 - player);
      standings.add(new Standing(player, total, pointsOf(match, player), total < rival ? 2 : 1));
    }
    standings.sort(Comparator.comparingInt(Standing::rank));
    return new StandingsPublished(turn, standings, ended);
  }

  private static int pointsOf(Match match, int player) {
    int own = match.pickOf(player);
    int other = match.pickOf(3 - player);
    if (own == 0 || other == 0) return own;
    if (own == other - 1) return own + other;
    return own == other + 1 ? 0 : own;
  }
}
