package dev.turnlog.deploy.cactus.game;

import dev.turnlog.deploy.cactus.CactusStateFile;
import dev.turnlog.deploy.cactus.HostCommand;
import dev.turnlog.deploy.cactus.RandgenCommand;
import dev.turnlog.deploy.cactus.ShadowCommand;
import dev.turnlog.deploy.cactus.backfill.BackfillCommand;
import dev.turnlog.deploy.demo.Demo;
import dev.turnlog.deploy.demo.DemoGames;
import dev.turnlog.deploy.journal.StateFiles;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.terminal.Audience;
import dev.turnlog.deploy.terminal.ListedCommand;
import dev.turnlog.ingest.HostProgram;
import dev.turnlog.ingest.cactus.CactusMailOrders;
import dev.turnlog.ingest.cactus.PlanetsHost;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.cactus.CactusRules;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.cactus.CactusPresenter;
import dev.turnlog.projections.cactus.web.CactusPages;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.cactus.CactusFormats;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.List;
import java.util.Optional;

/** The game cactus, whose turns HOST or PHost runs. */
public final class CactusGame implements GamePlugin, DemoGames {
  @Override
  public GameFormats formats() {
    return new CactusFormats();
  }

  @Override
  public Ruleset<?> rules() {
    return new CactusRules();
  }

  @Override
  public Presenter presenter() {
    return new CactusPresenter();
  }

  @Override
  public Optional<MailOrders> mailOrders() {
    return Optional.of(new CactusMailOrders());
  }

  @Override
  public Optional<RulesetPages> pages() {
    return Optional.of(new CactusPages());
  }

  @Override
  public List<ListedCommand> commands() {
    return List.of(
        new ListedCommand("host", Audience.PLANETS_HOSTS, HostCommand.class),
        new ListedCommand("shadow", Audience.PLANETS_HOSTS, ShadowCommand.class),
        new ListedCommand("backfill", Audience.PLANETS_HOSTS, BackfillCommand.class),
        new ListedCommand("randgen", Audience.PLAYERS, RandgenCommand.class));
  }

  /** Ships and planets are the host program's, so no seat here is a computer's. */
  @Override
  public Bots computerFor(int player) {
    return shown -> List.of();
  }

  @Override
  public Optional<HostProgram<?>> hostProgram() {
    return Optional.of(new PlanetsHost());
  }

  @Override
  public Optional<StateFiles> stateFiles() {
    return Optional.of(new CactusStateFile());
  }

  @Override
  public void playIn(Demo demo) {
    CactusDemo.play(demo);
  }
}
