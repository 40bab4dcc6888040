package dev.turnlog.projections.pages;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.MissingPluginException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a ledger as a player reads it: the points by their cause, then what came to nothing.
 *
 * @param score after the turn
 * @param remarks the last of the lines that have no points
 * @param allRemarks how many of those there are
 */
record TurnLedger(int turn, long score, List<Cause> causes, List<Posting> remarks, int allRemarks) {
  private static final int REMARKS_SHOWN = 50;

  /** The lines of one kind. */
  record Cause(String what, List<Posting> postings) {
    long points() {
      return postings.stream().mapToLong(Posting::points).sum();
    }

    /** Whether naming the places tells all. */
    boolean isPlain() {
      return postings.stream()
          .allMatch(one -> one.note().isEmpty() && one.points() == postings.get(0).points());
    }
  }

  /** {@code turn} is null for all. A seat that has never been in play has an empty one. */
  static Statement statement(GameView view, int player, @Nullable Integer turn) {
    try {
      return view.statement(player, turn);
    } catch (MissingPluginException e) {
      throw e;
    } catch (BadInputException noScore) {
      return new Statement(view.summary().game(), player, 0, 0, List.of());
    }
  }

  /** The turns that have something to show, newest first. */
  static List<TurnLedger> byTurn(Statement whole, RulesetPages own) {
    SortedMap<Integer, List<Statement.Line>> lines =
        whole.lines().stream().collect(groupingBy(Statement.Line::turn, TreeMap::new, toList()));
    Deque<TurnLedger> turns = new ArrayDeque<>();
    long score = 0;
    for (Map.Entry<Integer, List<Statement.Line>> turn : lines.entrySet()) {
      score += counting(turn.getValue()).mapToLong(Statement.Line::points).sum();
      TurnLedger ledger = of(turn.getKey(), score, turn.getValue(), own);
      if (!ledger.causes().isEmpty() || ledger.allRemarks() > 0) turns.addFirst(ledger);
    }
    return List.copyOf(turns);
  }

  static TurnLedger of(int turn, long score, List<Statement.Line> lines, RulesetPages own) {
    Map<String, List<Posting>> byCause = new LinkedHashMap<>();
    List<Posting> remarks = new ArrayList<>();
    for (Posting posting :
        counting(lines).flatMap(line -> own.reworded(postingOf(line)).stream()).toList()) {
      if (posting.points() == 0) remarks.add(posting);
      else byCause.computeIfAbsent(posting.what(), what -> new ArrayList<>()).add(posting);
    }
    return new TurnLedger(
        turn,
        score,
        byCause.entrySet().stream()
            .map(cause -> new Cause(cause.getKey(), cause.getValue()))
            .sorted(Comparator.comparingLong(cause -> -Math.abs(cause.points())))
            .toList(),
        remarks.subList(Math.max(0, remarks.size() - REMARKS_SHOWN), remarks.size()),
        remarks.size());
  }

  long change() {
    return causes.stream().mapToLong(Cause::points).sum();
  }

  List<Posting> corrections() {
    return causes.stream()
        .filter(cause -> cause.what().equals("Correction"))
        .flatMap(cause -> cause.postings().stream())
        .toList();
  }

  /** The place or unit that a line is about; may be empty. */
  static String subjectOf(Posting posting) {
    if (posting.planet() == null) return posting.subject();
    return (posting.subject() + " #" + posting.planet()).strip();
  }

  private static Stream<Statement.Line> counting(List<Statement.Line> lines) {
    return lines.stream().filter(line -> line.voidedBy() == null);
  }

  private static Posting postingOf(Statement.Line line) {
    if (line.what().equals("Rehost"))
      return Posting.of("Run again", 0, "The host ran this turn again, and only that run counts.");
    return new Posting(
        line.what(),
        line.points(),
        line.planet(),
        line.subject(),
        line.setting(),
        line.command(),
        line.note());
  }
}
