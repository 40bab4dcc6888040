package org.example.undercut;

import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import java.util.List;
import java.util.Optional;

/** What players read, and what has moved their scores. */
final class UndercutPresenter implements HostedPresenter {
  @Override
  public String ruleset() {
    return Undercut.NAME;
  }

  @Override
  public String title() {
    return "Undercut";
  }

  @Override
  public String about() {
    return "Pick a number and score it, unless your rival picks exactly one less.";
  }

  @Override
  public Bookkeeper bookkeeper(int player) {
    return entry ->
        standingOf(entry, player)
            .filter(own -> own.change() > 0)
            .map(own -> List.of(Posting.of("Round", own.change(), "")))
            .orElse(List.of());
  }

  @Override
  public List<String> report(Entry entry, int player) {
    if (entry.input() instanceof Command)
      return List.of(
          entry
              .first(Picked.class)
              .map(pick -> "You picked " + pick.number() + ".")
              .orElse("That is no pick."));
    return standingOf(entry, player)
        .map(
            own ->
                List.of(
                    "You have "
                        + Text.count(own.total(), "point")
                        + ", and place "
                        + own.rank()
                        + "."))
        .orElse(List.of());
  }

  @Override
  public List<String> help() {
    return List.of("Send a number from 1 to 5.");
  }

  @Override
  public Optional<String> adviceOn(String rejection) {
    return rejection.equals(PickFault.NOT_A_NUMBER.name())
        ? Optional.of(help().get(0))
        : Optional.empty();
  }

  private static Optional<Standing> standingOf(Entry entry, int player) {
    return entry.all(StandingsPublished.class).stream()
        .flatMap(scores -> scores.standings().stream())
        .filter(standing -> standing.player() == player)
        .findFirst();
  }
}
