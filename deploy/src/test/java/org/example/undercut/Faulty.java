package org.example.undercut;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.journal.GameFormats;
import java.lang.reflect.Proxy;
import java.util.Optional;

/** The example with one fault each. A test's jar names one of these in the example's place. */
public class Faulty implements GamePlugin {
  private final Undercut sound = new Undercut();

  @Override
  public GameFormats formats() {
    return sound.formats();
  }

  @Override
  public Ruleset<?> rules() {
    return sound.rules();
  }

  @Override
  public Presenter presenter() {
    return sound.presenter();
  }

  @Override
  public Bots computerFor(int player) {
    return sound.computerFor(player);
  }

  public static final class ReadsTheRulebookAsItLoads extends Faulty {
    static final int VERSION = Rulesets.RELEASED.newestVersion("dwarfs");
  }

  public static final class HasNoTitle extends Faulty {
    @Override
    public Presenter presenter() {
      return (Presenter)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {HostedPresenter.class},
              (self, method, args) -> {
                if (method.getName().equals("title")) throw new IllegalStateException("no title");
                return method.invoke(super.presenter(), args);
              });
    }
  }

  public static final class FailsOnSomeMail extends Faulty {
    @Override
    public Optional<MailOrders> mailOrders() {
      MailOrders picks = new Undercut().mailOrders().orElseThrow();
      return Optional.of(
          new MailOrders() {
            @Override
            public String ruleset() {
              return picks.ruleset();
            }

            @Override
            public Found in(String text) {
              if (text.contains("boom")) throw new IllegalStateException("boom");
              return picks.in(text);
            }
          });
    }
  }
}
