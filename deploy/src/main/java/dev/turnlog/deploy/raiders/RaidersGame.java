package dev.turnlog.deploy.raiders;

import dev.turnlog.deploy.play.HostedGame;
import dev.turnlog.deploy.play.LocalSeat;
import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.raiders.ComputerCommander;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.Situation;
import java.util.List;

/** A game of raiders at a terminal, or under a computer commander. */
public final class RaidersGame implements HostedGame {
  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  /** The whole scenario is short enough: some 40 turns of one command each. */
  @Override
  public List<Setting> sampleSettings() {
    return List.of();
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
  public List<Setting> terminalSettings() {
    return List.of();
  }

  @Override
  public void play(LocalGame game, Prompt prompt, Console console) {
    play(new LocalSeat(game, Raiders.COMMANDER), prompt, console);
  }

  @Override
  public void play(PlayedSeat seat, Prompt prompt, Console console) {
    new RaidersTerminal(seat, console).run(prompt);
  }
}
