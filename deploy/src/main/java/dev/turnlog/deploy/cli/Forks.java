package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.replay.Parting;
import dev.turnlog.projections.ledger.Ledger;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.journal.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Notices journals that verify each by itself, but tell two histories of one game. */
final class Forks {
  private Forks() {}

  /**
   * Holds each against the longest of its game: if all are the start of that, none contradicts
   * another.
   *
   * @param findings those of the paths, in their order
   * @param strict whether it fails too if two journals share nothing but their game's id
   */
  static List<Finding> mark(List<Path> paths, List<Finding> findings, boolean strict)
      throws IOException {
    Map<String, List<Integer>> byGame =
        IntStream.range(0, paths.size())
            .filter(i -> findings.get(i).status() == Finding.Status.VERIFIED)
            .boxed()
            .collect(groupingBy(i -> requireNonNull(findings.get(i).game())));
    List<Finding> marked = new ArrayList<>(findings);
    for (List<Integer> unchecked : byGame.values()) {
      while (unchecked.size() > 1) {
        int longest =
            Collections.max(unchecked, Comparator.comparingLong(i -> findings.get(i).entries()));
        List<Integer> strangers = new ArrayList<>();
        for (int i : unchecked) {
          if (Objects.equals(findings.get(i).hash(), findings.get(longest).hash())) continue;
          Parting parting =
              Parting.of(
                      JournalPaths.journalAt(paths.get(i)),
                      JournalPaths.journalAt(paths.get(longest)))
                  .filter(Parting::isFork)
                  .orElse(null);
          if (parting == null) continue;
          if (parting.entry() == 1 && !strict) {
            strangers.add(i);
            marked.set(
                i,
                marked
                    .get(i)
                    .withNotes(
                        List.of(
                            paths.get(longest)
                                + " has the same id and another first entry: it is another game, or this one rewritten from its start")));
          } else {
            marked.set(i, forked(marked.get(i), parting, paths.get(longest)));
            marked.set(longest, forked(marked.get(longest), parting.reversed(), paths.get(i)));
          }
        }
        unchecked = strangers;
      }
    }
    return marked;
  }

  private static Finding forked(Finding finding, Parting parting, Path other) {
    if (finding.status() != Finding.Status.VERIFIED) return finding;
    Discrepancy.Difference what = parting.difference();
    Entry entry = requireNonNull(parting.one()).entry();
    int turn = Ledger.turnOf(entry, entry.input() instanceof Command command ? command.turn() : 0);
    return finding.failing(
        new Finding.Difference(
            entry.game(), turn, parting.entry(), what.field(), what.recorded(), what.recomputed()),
        "game %s has forked: this journal and %s each verify, but part at entry %s; 'turnlog diff' shows how"
            .formatted(entry.game(), other, parting.entry()));
  }
}
