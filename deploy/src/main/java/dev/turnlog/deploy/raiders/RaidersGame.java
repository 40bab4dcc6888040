package dev.turnlog.deploy.raiders;

import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.ingest.raiders.ComputerCommander;
import dev.turnlog.ingest.raiders.RaidersMailOrders;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.processor.raiders.RaidersRules;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.raiders.RaidersPages;
import dev.turnlog.projections.raiders.RaidersPresenter;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.journal.GameFormats;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.RaidersFormats;
import dev.turnlog.schemas.raiders.Situation;
import java.util.List;
import java.util.Optional;

/** The game raiders. Its whole scenario is short enough for a sample. */
public final class RaidersGame implements GamePlugin {
  @Override
  public GameFormats formats() {
    return new RaidersFormats();
  }

  @Override
  public Ruleset<?> rules() {
    return new RaidersRules();
  }

  @Override
  public Presenter presenter() {
    return new RaidersPresenter();
  }

  @Override
  public Optional<MailOrders> mailOrders() {
    return Optional.of(new RaidersMailOrders());
  }

  @Override
  public Optional<RulesetPages> pages() {
    return Optional.of(new RaidersPages());
  }

  /** The commander leaves nothing to chance, so it has no use for the seed. */
  @Override
  public Bots bots(long seed) {
    return shown ->
        List.of(
            new Bots.Move(
                Raiders.COMMANDER,
                new ComputerCommander(shown.first(Situation.class).orElseThrow()).orders()));
  }

  @Override
  public Bots computerFor(int player) {
    return shown ->
        shown.first(StandingsPublished.class).orElseThrow().ended()
            ? List.of()
            : bots(0).movesAfter(shown);
  }

  @Override
  public void play(PlayedSeat seat, Prompt prompt, Console console) {
    new RaidersTerminal(seat, console).run(prompt);
  }
}
