package dev.turnlog.deploy.dwarfs;

import dev.turnlog.deploy.play.LocalSeat;
import dev.turnlog.deploy.play.PlayedSeat;
import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.ingest.dwarfs.DwarfsMailOrders;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.dwarfs.ComputerPlayer;
import dev.turnlog.processor.dwarfs.DwarfsRules;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.dwarfs.DwarfsPages;
import dev.turnlog.projections.dwarfs.DwarfsPresenter;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.dwarfs.DwarfsFormats;
import dev.turnlog.schemas.dwarfs.TurnReport;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.List;
import java.util.Optional;

/** The game dwarfs. */
public final class DwarfsGame implements GamePlugin {
  @Override
  public GameFormats formats() {
    return new DwarfsFormats();
  }

  @Override
  public Ruleset<?> rules() {
    return new DwarfsRules();
  }

  @Override
  public Presenter presenter() {
    return new DwarfsPresenter();
  }

  @Override
  public Optional<MailOrders> mailOrders() {
    return Optional.of(new DwarfsMailOrders());
  }

  @Override
  public Optional<RulesetPages> pages() {
    return Optional.of(new DwarfsPages());
  }

  @Override
  public List<Setting> sampleSettings() {
    return List.of(new Setting("Turns", "60"));
  }

  /** The computer leaves nothing to chance: its games differ because their caves do. */
  @Override
  public Bots bots(long seed) {
    return shown ->
        openSeats(shown).stream()
            .map(view -> new Bots.Move(view.kingdom().ruler().player(), ComputerPlayer.sheet(view)))
            .toList();
  }

  /** It is shown no other seat's report. */
  @Override
  public Bots computerFor(int player) {
    return bots(0);
  }

  @Override
  public List<Setting> terminalSettings() {
    return List.of(new Setting("Computer", "2"));
  }

  /** Without the computer, two people take turns at the keyboard. */
  @Override
  public void play(LocalGame game, Prompt prompt, Console console) {
    while (true) {
      List<TurnReport> seats = openSeats(game.shown());
      for (TurnReport view : seats) {
        // The other player needs time to leave the screen.
        if (seats.size() > 1
            && console.interactive()
            && prompt
                .ask("Player " + view.kingdom().ruler().player() + ", press Enter: ")
                .isEmpty()) return;
        DwarfsTerminal desk =
            new DwarfsTerminal(new LocalSeat(game, view.kingdom().ruler().player()), console);
        desk.showReport();
        if (!game.ended() && !desk.takeSheet(prompt)) return;
      }
      if (game.ended()) return;
      game.closeTurn(CloseCause.ORDERS_COMPLETE);
    }
  }

  @Override
  public void play(PlayedSeat seat, Prompt prompt, Console console) {
    while (true) {
      DwarfsTerminal terminal = new DwarfsTerminal(seat, console);
      terminal.showReport();
      if (seat.ended() || !terminal.takeSheet(prompt)) return;
      seat.finishTurn(CloseCause.ORDERS_COMPLETE);
    }
  }

  /** The views of the seats that the rules do not play themselves. */
  private static List<TurnReport> openSeats(Entry shown) {
    return shown.all(TurnReport.class).stream()
        .filter(view -> !view.kingdom().ruler().computer())
        .toList();
  }
}
