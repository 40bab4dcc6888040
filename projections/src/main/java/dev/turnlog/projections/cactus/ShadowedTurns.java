package dev.turnlog.projections.cactus;

import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a journal to find the turns that were compared with the original add-on, and what
 * differed.
 */
public final class ShadowedTurns implements Consumer<Entry> {
  /** {@code what} names the player or planet, and both values. */
  public record Difference(int turn, String what) {}

  /**
   * What the comparisons that still count have found.
   *
   * @param compared the turns, rising
   * @param missed turns that the original scored while it was shadowed, and turnlog did not
   */
  public record Report(
      String game, List<Integer> compared, List<Integer> missed, List<Difference> differences) {}

  private record Finding(int turn, boolean compared, List<String> differences) {}

  // By entry, so that a rehost can take back the later ones.
  private final NavigableMap<Long, List<Finding>> findings = new TreeMap<>();
  private String game = "";
  private boolean shadowed;
  private @Nullable TurnResult last;

  @Override
  public void accept(Entry entry) {
    game = entry.game();
    entry
        .first(TurnRehosted.class)
        .ifPresent(rehost -> findings.tailMap(rehost.voided().firstSequence()).clear());
    TurnResult result = TurnResult.in(entry).orElse(null);
    if (result == null) return;
    int turn = result.state().turn();
    boolean closes = entry.first(TurnClosed.class).isPresent();
    List<Finding> found = new ArrayList<>(missedUpTo(closes ? turn - 1 : turn));
    boolean wasShadowed = shadowed;
    shadowed = Shadowing.holdsAfter(entry.input(), shadowed);
    if (shadowed && closes) {
      found.add(new Finding(turn, true, List.of()));
    } else if (shadowed
        && wasShadowed
        && entry.input() instanceof Input.Adoption
        && last != null
        && last.state().turn() == turn) {
      List<String> differences = result.differencesFrom(last);
      if (!differences.isEmpty()) found.add(new Finding(turn, true, differences));
    }
    findings.put(entry.sequence(), found);
    last = result;
  }

  /** {@code turnOnDisk} is that of the game's cactus.hst, or 0 if that is not at hand. */
  public Report report(int turnOnDisk) {
    List<Finding> all =
        Stream.concat(
                findings.values().stream().flatMap(List::stream), missedUpTo(turnOnDisk).stream())
            .toList();
    return new Report(
        game,
        turnsOf(all, true),
        turnsOf(all, false),
        all.stream()
            .flatMap(
                finding ->
                    finding.differences().stream()
                        .map(what -> new Difference(finding.turn(), what)))
            .toList());
  }

  private List<Finding> missedUpTo(int turn) {
    if (!shadowed || last == null) return List.of();
    return IntStream.rangeClosed(last.state().turn() + 1, turn)
        .mapToObj(missed -> new Finding(missed, false, List.of()))
        .toList();
  }

  private static List<Integer> turnsOf(List<Finding> findings, boolean compared) {
    return findings.stream()
        .filter(finding -> finding.compared() == compared)
        .map(Finding::turn)
        .distinct()
        .sorted()
        .toList();
  }
}
