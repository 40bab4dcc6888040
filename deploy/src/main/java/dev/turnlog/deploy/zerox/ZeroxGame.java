package dev.turnlog.deploy.zerox;

import dev.turnlog.deploy.play.HostedGame;
import dev.turnlog.deploy.play.LocalSeat;
import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.zerox.AgentBots;
import dev.turnlog.ingest.zerox.Entrant;
import dev.turnlog.processor.engine.Dice;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.zerox.AgentView;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.List;

/** A game of zerox at a terminal, and between computers. */
public final class ZeroxGame implements HostedGame {
  private static final int SAMPLE_AGENTS = 3;

  @Override
  public String ruleset() {
    return Zerox.RULESET;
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

  /**
   * The person has seat 1. The rivals are shown the turns so far, so that a resumed game goes on as
   * it would have.
   */
  @Override
  public void play(LocalGame game, Prompt prompt, Console console) {
    Bots rivals = new AgentBots(2, Entrant.samples(game.shown().all(AgentView.class).size() - 1));
    LocalSeat seat = new LocalSeat(game, 1, rivals);
    List<Entry> openings = seat.openings();
    openings.subList(0, openings.size() - 1).forEach(rivals::movesAfter);
    play(seat, prompt, console);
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
