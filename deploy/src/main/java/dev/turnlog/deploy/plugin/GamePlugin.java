package dev.turnlog.deploy.plugin;

import dev.turnlog.deploy.journal.StateFiles;
import dev.turnlog.deploy.play.LocalSeat;
import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.play.TextTerminal;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.deploy.terminal.ListedCommand;
import dev.turnlog.ingest.ComputerPlayers;
import dev.turnlog.ingest.HostProgram;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.List;
import java.util.Optional;

/**
 * All that one game gives turnlog. A plug-in's jar names its class in {@code
 * META-INF/services/dev.turnlog.deploy.plugin.GamePlugin}, as the built-in games are named. It must
 * write the first four methods, and the others have defaults.
 */
public interface GamePlugin extends ComputerPlayers {
  GameFormats formats();

  /** Any version of them; {@link Ruleset#versions} gives the others. */
  Ruleset<?> rules();

  /** A {@link HostedPresenter}, unless there is a {@link #hostProgram}. */
  Presenter presenter();

  @Override
  Bots computerFor(int player);

  @Override
  default String ruleset() {
    return rules().name();
  }

  /** For a short game that computers can play to its end, as in the test kit. */
  default List<Setting> sampleSettings() {
    return List.of();
  }

  /** Computer players for all seats of one game with the {@link #sampleSettings}. */
  default Bots bots(long seed) {
    return new SeatedComputers(this, 1);
  }

  /** For one person against the computer. */
  default List<Setting> terminalSettings() {
    return sampleSettings();
  }

  /** Plays a new or resumed game until the person leaves. The caller saves it. */
  default void play(LocalGame game, Prompt prompt, Console console) {
    play(LocalSeat.against(new SeatedComputers(this, 2), game), prompt, console);
  }

  /** Plays one seat, whose rivals are elsewhere, until the person leaves or the game ends. */
  default void play(PlayedSeat seat, Prompt prompt, Console console) {
    new TextTerminal((HostedPresenter) presenter(), seat, prompt, console).play();
  }

  /** Without it, all that a player has newly written in a reply is one command. */
  default Optional<MailOrders> mailOrders() {
    return Optional.empty();
  }

  /** Without them, a player's page has the report as text, and a box for orders. */
  default Optional<RulesetPages> pages() {
    return Optional.empty();
  }

  default List<ListedCommand> commands() {
    return List.of();
  }

  /** Only a built-in game can have one, since its close is part of a topic's schema. */
  default Optional<HostProgram<?>> hostProgram() {
    return Optional.empty();
  }

  /** Those that its {@link #hostProgram} keeps in a game directory. */
  default Optional<StateFiles> stateFiles() {
    return Optional.empty();
  }
}
