package org.example.undercut;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.engine.Dice;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.projections.Presenter;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The plug-in: all that turnlog gets of the game. */
public final class Undercut implements GamePlugin {
  static final String NAME = "undercut";

  @Override
  public GameFormats formats() {
    return () -> List.of(GameFormats.frozen(NAME, 1, UndercutEntry::new, UndercutEntry.CODEC));
  }

  @Override
  public Ruleset<?> rules() {
    return new UndercutRules();
  }

  @Override
  public Presenter presenter() {
    return new UndercutPresenter();
  }

  /** A site may ask again after a restart, so the same view must bring the same move. */
  @Override
  public Bots computerFor(int player) {
    return shown -> {
      int turn = shown.first(StandingsPublished.class).orElseThrow().turn();
      return List.of(new Bots.Move(player, String.valueOf(new Dice(player, turn).between(2, 5))));
    };
  }

  @Override
  public Optional<MailOrders> mailOrders() {
    return Optional.of(new Picks());
  }

  /** In a reply, a line with one digit is a pick, and a greeting is left out. */
  private static final class Picks implements MailOrders {
    @Override
    public String ruleset() {
      return NAME;
    }

    @Override
    public Found in(String text) {
      return MailOrders.lines(text, Pattern.compile("\\d"));
    }
  }
}
