package dev.turnlog.deploy.zerox;

import dev.turnlog.deploy.play.LocalSeat;
import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.terminal.Audience;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.deploy.terminal.ListedCommand;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.ingest.zerox.AgentBots;
import dev.turnlog.ingest.zerox.Entrant;
import dev.turnlog.ingest.zerox.ZeroxMailOrders;
import dev.turnlog.processor.engine.Dice;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.processor.zerox.ZeroxRules;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.zerox.ZeroxPages;
import dev.turnlog.projections.zerox.ZeroxPresenter;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.journal.GameFormats;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.ZeroxFormats;
import java.util.List;
import java.util.Optional;

/** The game zerox. */
public final class ZeroxGame implements GamePlugin {
  private static final int SAMPLE_AGENTS = 3;

  @Override
  public GameFormats formats() {
    return new ZeroxFormats();
  }

  @Override
  public Ruleset<?> rules() {
    return new ZeroxRules();
  }

  @Override
  public Presenter presenter() {
    return new ZeroxPresenter();
  }

  @Override
  public Optional<MailOrders> mailOrders() {
    return Optional.of(new ZeroxMailOrders());
  }

  @Override
  public Optional<RulesetPages> pages() {
    return Optional.of(new ZeroxPages());
  }

  @Override
  public List<ListedCommand> commands() {
    return List.of(
        new ListedCommand("agent", Audience.PLAYERS, AgentCommand.class),
        new ListedCommand("tournament", Audience.PLAYERS, TournamentCommand.class));
  }

  @Override
  public List<Setting> sampleSettings() {
    return world(SAMPLE_AGENTS, 3, 300);
  }

  @Override
  public Bots bots(long seed) {
    return new AgentBots(1, new Dice(seed, 1).shuffled(Entrant.samples(SAMPLE_AGENTS)));
  }

  /** The sample agents take turns, by seat. */
  @Override
  public Bots computerFor(int player) {
    return new AgentBots(player, Entrant.samples(player).subList(player - 1, player));
  }

  @Override
  public List<Setting> terminalSettings() {
    return world(7, 5, 450);
  }

  @Override
  public void play(LocalGame game, Prompt prompt, Console console) {
    Bots rivals = new AgentBots(2, Entrant.samples(game.shown().all(AgentView.class).size() - 1));
    play(LocalSeat.against(rivals, game), prompt, console);
  }

  @Override
  public void play(PlayedSeat seat, Prompt prompt, Console console) {
    new ZeroxTerminal(seat, prompt, console).play();
  }

  private static List<Setting> world(int agents, int size, int seconds) {
    return List.of(
        new Setting("agents_per_game", String.valueOf(agents)),
        new Setting("world_size", String.valueOf(size)),
        new Setting("game_duration", String.valueOf(seconds)));
  }
}
