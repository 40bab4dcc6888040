package dev.turnlog.deploy.node;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.node.access.TrustedProxies;
import dev.turnlog.deploy.node.embedded.Ports;
import dev.turnlog.deploy.signing.KeyFile;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.inputs.InputWitness;
import dev.turnlog.ingest.reconcile.Outages;
import dev.turnlog.ingest.reconcile.ServedGames;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.access.PublicSite;
import dev.turnlog.projections.mail.MailSecrets;
import dev.turnlog.projections.mail.MailSettings;
import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.query.GameStores;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.SigningKeys;
import dev.turnlog.projections.query.SiteTable;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.wire.SchemaRegistry;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Primary;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.server.netty.NettyEmbeddedServer;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * A node's real routes, pages, acts and reconciler, without Kafka. It is for tests of what the site
 * decides and shows. Nothing writes its feed, and it has no topics to export.
 */
public final class MemorySite implements AutoCloseable {
  private static final String IN_MEMORY = "test.in-memory";

  /** Gives each test class a site of its own. */
  public static final class Resolver implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == MemorySite.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(MemorySite.class, type -> new MemorySite(Optional.empty()));
    }
  }

  /** Takes the place of the beans that need Kafka. */
  @Factory
  @Requires(property = IN_MEMORY)
  static final class Beans {
    @Singleton
    @Primary
    SharedLog log(Backing backing) {
      return backing.memory();
    }

    @Singleton
    @Primary
    ServedGames served(Backing backing) {
      return backing.memory();
    }

    @Singleton
    @Primary
    InstantSource clock(Backing backing) {
      return backing.memory().clock;
    }

    @Singleton
    @Primary
    GameStores stores(Backing backing) {
      return backing.memory();
    }

    @Singleton
    @Primary
    InputSender sender(
        Backing backing,
        Site site,
        GameList games,
        GameViews views,
        InputWitness witness,
        @Named(TaskExecutors.BLOCKING) ExecutorService workers) {
      return new InputSender(backing.memory(), site, games, views, witness, workers);
    }
  }

  record Backing(MemoryBackend memory) {}

  public final MemoryBackend memory = new MemoryBackend();
  public final Http host;

  private static final SigningKey KEY = SigningKey.generate(KeyFile.DEFAULT_NAME, List.of());
  private final Optional<MailSettings> mail;
  private final PublicSite site;
  private ApplicationContext beans;
  private Periodic periodic;

  public MemorySite(Optional<MailSettings> mail) {
    this(mail, PublicSite.UNNAMED);
  }

  public MemorySite(Optional<MailSettings> mail, PublicSite site) {
    this.site = site;
    this.mail = mail;
    start(freePort());
    host =
        new Http(
            URI.create("http://127.0.0.1:" + bean(NettyEmbeddedServer.class).getPort()),
            Cli.HOST_TOKEN);
  }

  public URI url() {
    return host.base();
  }

  public <T> T bean(Class<T> type) {
    return beans.getBean(type);
  }

  /** The new node knows only what the old one has written. */
  public void restart() {
    restartAfter(Duration.ZERO);
  }

  public void restartAfter(Duration outage) {
    close();
    memory.skippedMillis.addAndGet(outage.toMillis());
    try {
      Eventually.holds(
          "the old server has let go of its port",
          () -> Ports.preferring(url().getPort()) == url().getPort());
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
    start(url().getPort());
  }

  /** Lets time pass at once, in which the node keeps watch as it would. */
  public void skip(Duration time) {
    Outages outages = bean(Outages.class);
    for (long left = time.toMillis(); left > 0; left -= 1000)
      synchronized (outages) {
        memory.skippedMillis.addAndGet(Math.min(left, 1000));
        var unused = outages.look();
      }
  }

  public long nowEpochMillis() {
    return memory.clock.millis();
  }

  @Override
  public void close() {
    periodic.close();
    beans.close();
  }

  /**
   * Below the range from which outgoing connections get theirs, since one could take it during a
   * restart.
   */
  private static int freePort() {
    try {
      while (true) {
        int port = java.util.concurrent.ThreadLocalRandom.current().nextInt(20_000, 30_000);
        if (Ports.preferring(port) == port) return port;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void start(int port) {
    List<Object> parts =
        new ArrayList<>(
            List.of(
                new Backing(memory),
                new NodeConfig(
                    new Backend("unused.invalid:1", URI.create("http://unused.invalid"), Map.of()),
                    1,
                    Map.of(),
                    Cli.HOST_TOKEN),
                SchemaRegistry.at(URI.create("http://unused.invalid")),
                TrustedProxies.LOOPBACK,
                site,
                new MailSecrets("test")));
    mail.ifPresent(parts::add);
    beans =
        Service.contextOf(
            Map.of(
                "micronaut.server.host",
                Ports.LOOPBACK,
                "micronaut.server.port",
                port,
                MailWork.ENABLED,
                mail.isPresent(),
                IN_MEMORY,
                true,
                "micronaut.netty.event-loops.default.shutdown-quiet-period",
                "0s"));
    parts.forEach(beans::registerSingleton);
    bean(SiteTable.class);
    bean(SigningKeys.class).signWith(Optional.of(KEY));
    memory.serve(bean(Site.class), bean(GameList.class), bean(GameChanges.class));
    periodic = new Periodic(bean(NodeState.class)::fail);
    bean(SiteJobs.class).startOn(periodic);
    var unused = bean(Outages.class).look();
    bean(NettyEmbeddedServer.class).start();
  }
}
