package dev.turnlog.processor.engine;

import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The next version of a hosted game's rules: the same, but the operator can correct scores. The
 * game goes on counting the points that are earned in play, and its standings add the corrections.
 */
public record Correctable<S>(Ruleset<S> rules, Function<S, Earned> earned)
    implements Ruleset<Correctable.State<S>> {
  /** What decides the ranks once there are corrections. */
  public enum Ranks {
    BY_POINTS,
    /** Between equal totals, the rank that was earned decides. */
    BY_POINTS_THEN_AS_EARNED,
    /** Something else has settled them, such as who has survived. */
    AS_EARNED
  }

  /** The standings as play alone has made them. */
  public record Earned(List<Standing> standings, boolean ended, Ranks ranks) {}

  /** {@code corrections} holds each player's sum, unless that is 0. */
  record State<S>(S game, SortedMap<Integer, Long> corrections) {}

  private record Corrected(int player, long points) {}

  @Override
  public String name() {
    return rules.name();
  }

  @Override
  public int version() {
    return rules.version() + 1;
  }

  @Override
  public List<GameOption> options() {
    return rules.options();
  }

  @Override
  public State<S> initial() {
    return new State<>(rules.initial(), new TreeMap<>());
  }

  /** What the rules before this version say to a correction. */
  public static Optional<String> needsUpgrade() {
    return Optional.of(
        "this game's version of the rules takes no corrections; run 'turnlog upgrade' on it first");
  }

  @Override
  public Optional<String> flawIn(State<S> state, Input input) {
    if (!(input instanceof CorrectScore correction)) return rules.flawIn(state.game(), input);
    return earned.apply(state.game()).standings().stream()
            .anyMatch(standing -> standing.player() == correction.player())
        ? Optional.empty()
        : Optional.of("there is no player " + correction.player());
  }

  @Override
  public List<Event> decide(State<S> state, Input input) {
    List<Event> events = rules.decide(state.game(), input);
    if (state.corrections().isEmpty()) return events;
    S after = state.game();
    for (Event event : events) after = rules.evolve(after, event);
    Ranks ranks = earned.apply(after).ranks();
    return events.stream()
        .map(
            event ->
                event instanceof StandingsPublished own
                    ? new StandingsPublished(
                        own.turn(),
                        corrected(own.standings(), state.corrections(), ranks),
                        own.ended())
                    : event)
        .toList();
  }

  @Override
  public List<Event> correct(State<S> state, CorrectScore correction, int lastTurn) {
    Earned now = earned.apply(state.game());
    SortedMap<Integer, Long> corrections = new TreeMap<>(state.corrections());
    corrections.merge(correction.player(), (long) correction.amount(), Long::sum);
    List<Standing> changed =
        now.standings().stream()
            .map(
                own ->
                    new Standing(
                        own.player(),
                        own.total(),
                        own.player() == correction.player() ? correction.amount() : 0,
                        own.rank()))
            .toList();
    return List.of(
        new StandingsPublished(
            lastTurn, corrected(changed, corrections, now.ranks()), now.ended()));
  }

  /** The entry formats have no event for a correction, so it is read off the standings. */
  @Override
  public State<S> evolve(State<S> state, Event event) {
    S game = rules.evolve(state.game(), event);
    if (!(event instanceof StandingsPublished published))
      return new State<>(game, state.corrections());
    SortedMap<Integer, Long> corrections = new TreeMap<>();
    published.standings().forEach(shown -> corrections.put(shown.player(), shown.total()));
    earned
        .apply(game)
        .standings()
        .forEach(own -> corrections.merge(own.player(), -own.total(), Long::sum));
    corrections.values().removeIf(sum -> sum == 0);
    return new State<>(game, corrections);
  }

  @Override
  public List<Ruleset.Table> tables(State<S> state) {
    List<Corrected> sums =
        state.corrections().entrySet().stream()
            .map(sum -> new Corrected(sum.getKey(), sum.getValue()))
            .toList();
    return Stream.concat(
            rules.tables(state.game()).stream(), Stream.of(new Ruleset.Table("corrections", sums)))
        .toList();
  }

  /** The corrections follow the game's own bytes, which is all that earlier versions stored. */
  @Override
  public Codec<State<S>> stateCodec() {
    return Codecs.of(
        (out, state) -> {
          rules.stateCodec().write(out, state.game());
          for (Map.Entry<Integer, Long> sum : state.corrections().entrySet()) {
            out.writeInt(sum.getKey());
            out.writeLong(sum.getValue());
          }
        },
        in -> {
          State<S> state = new State<>(rules.stateCodec().read(in), new TreeMap<>());
          while (in.remainingBytes() > 0) state.corrections().put(in.readInt(), in.readLong());
          return state;
        });
  }

  private static List<Standing> corrected(
      List<Standing> earned, Map<Integer, Long> corrections, Ranks ranks) {
    List<Standing> totals =
        earned.stream()
            .map(
                own ->
                    new Standing(
                        own.player(),
                        own.total() + corrections.getOrDefault(own.player(), 0L),
                        own.change(),
                        own.rank()))
            .toList();
    Comparator<Standing> bestFirst =
        Comparator.<Standing>comparingLong(own -> ranks == Ranks.AS_EARNED ? 0 : -own.total())
            .thenComparingInt(own -> ranks == Ranks.BY_POINTS ? 0 : own.rank());
    return totals.stream()
        .sorted(bestFirst.thenComparingInt(Standing::player))
        .map(
            own ->
                new Standing(
                    own.player(),
                    own.total(),
                    own.change(),
                    1
                        + (int)
                            totals.stream()
                                .filter(other -> bestFirst.compare(other, own) < 0)
                                .count()))
        .toList();
  }
}
