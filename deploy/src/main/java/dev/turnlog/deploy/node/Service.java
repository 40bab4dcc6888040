package dev.turnlog.deploy.node;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.cli.client.ServiceUnreachableException;
import dev.turnlog.deploy.node.embedded.Ports;
import dev.turnlog.deploy.node.recovery.ConfirmedEnds;
import dev.turnlog.deploy.node.recovery.RunningNodes;
import dev.turnlog.deploy.signing.KeyFile;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.reconcile.Outages;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.projections.access.Tickets;
import dev.turnlog.projections.mail.MailSecrets;
import dev.turnlog.projections.mail.MailSettings;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.wire.Retention;
import dev.turnlog.schemas.wire.SchemaRegistry;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.exceptions.BeanInstantiationException;
import io.micronaut.http.server.netty.NettyEmbeddedServer;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.StreamsConfig;
import org.rocksdb.RocksDB;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running node with all that it needs, from the data folder to the HTTP port. */
public final class Service implements AutoCloseable {

  private static final Logger LOG = LoggerFactory.getLogger(Service.class);

  private final Closeables resources;
  private final ServiceConfig config;
  private final Backend backend;
  private final List<String> backendDescription;
  private final ApplicationContext beans;
  private final NodeState state;
  private final String hostToken;
  private final URI url;
  private final Optional<MailSettings> mail;

  private final Runnable lookAtProgress;
  private final Thread onSignal = new Thread(this::stop, "turnlog-shutdown");

  private Service(ServiceConfig config, Closeables resources)
      throws IOException, ExecutionException, InterruptedException {
    this.config = config;
    this.resources = resources;
    SteadyClock.require();
    Socket reserved = resources.add(Ports.reserve(config.bind(), config.port()));
    int port = reserved.getLocalPort();
    if (config.cluster().outside().isEmpty())
      DataFolder.requireWhole(config.data(), keyFileOf(config).path());
    DataFolder data = resources.add(new DataFolder(config.data()));
    hostToken = config.hostToken().isPresent() ? config.hostToken().get() : data.hostToken();
    Optional<SigningKey> key = signingKey(config);
    // Both mostly load classes, which another core can do while the broker starts.
    CompletableFuture<ApplicationContext> context =
        CompletableFuture.supplyAsync(() -> contextOf(propertiesOf(config, port)));
    CompletableFuture<Void> rocksDb = context.thenRunAsync(RocksDB::loadLibrary);
    resources.add(() -> context.join().close()); // if the start fails before it is used
    if (config.cluster().outside().isPresent()) {
      backend = config.cluster().outside().get();
      backendDescription = List.of(backend.toString());
    } else {
      EmbeddedBackend embedded = EmbeddedBackend.start(data, resources);
      backend = embedded.backend();
      backendDescription = embedded.description();
    }
    url =
        URI.create(
            "http://"
                + (config.bind().contains(":") ? "[" + config.bind() + "]" : config.bind())
                + ":"
                + port);

    SchemaRegistry registry = backend.schemaRegistry();
    Admin admin = resources.add(backend.admin());
    String schemas =
        config.cluster().outside().isPresent()
            ? "the registry's schemas, with their ids,"
            : data.resolve(EmbeddedBackend.SCHEMAS).toString();
    StartChecks.Found found = new StartChecks(config, backend, admin, registry).run(data, schemas);
    Map<String, Object> streams = backend.connection();
    streams.put(
        StreamsConfig.STATE_DIR_CONFIG,
        data.privateFolder(DataFolder.STREAMS).toAbsolutePath().toString());
    streams.put(
        StreamsConfig.APPLICATION_SERVER_CONFIG,
        config.cluster().advertised().orElse(url.getAuthority()));
    streams.put(
        StreamsConfig.mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG),
        RunningNodes.instanceId(data.nodeId()));

    // A store that is away for longer than Kafka keeps tombstones would miss deletions.
    if (config.cluster().outside().isPresent())
      streams.put(
          StreamsConfig.STATE_CLEANUP_DIR_MAX_AGE_MS_CONFIG, Retention.LONGEST_ABSENCE.toMillis());
    else streams.putAll(EmbeddedBackend.STREAMS);
    mail = config.mail().map(settings -> settings.linkingTo(url));
    List<Object> parts =
        new ArrayList<>(
            List.of(
                new NodeConfig(backend, found.partitions(), streams, hostToken),
                registry,
                admin,
                config.proxies(),
                config.site(),
                new MailSecrets(Secrets.derive("mail", hostToken))));
    mail.ifPresent(parts::add);
    beans = resources.add(context.join());
    parts.forEach(beans::registerSingleton);
    rocksDb.join(); // after a failure, RocksDB would let the next caller wait for ever
    state = bean(NodeState.class);
    resources.add(state::beginStopping);
    Periodic periodic = resources.add(new Periodic(state::fail));
    lookAtProgress =
        bean(Node.class)
            .start(
                periodic,
                new Node.Start(
                    found.upgrading(),
                    config.dropUnreadable(),
                    config.acceptLoss(),
                    config.cluster().outside().isPresent(),
                    key,
                    new ConfirmedEnds(data.resolve(ConfirmedEnds.FILE), admin)));
    NettyEmbeddedServer server = bean(NettyEmbeddedServer.class);
    reserved.close();
    server.start();
    resources.add(server::stopServerOnly);
  }

  /** Returns once the node can take turns. */
  public static Service start(ServiceConfig config) throws IOException, InterruptedException {
    Closeables resources = new Closeables();
    boolean started = false;
    try {
      Service service = assemble(config, resources);
      service.awaitReady();
      Runtime.getRuntime().addShutdownHook(service.onSignal);
      started = true;
      return service;
    } catch (ConfigException e) {
      throw new BadInputException("a Kafka setting is wrong: " + e.getMessage(), e);
    } catch (ExecutionException | KafkaException e) {
      Throwable cause = e instanceof ExecutionException ? requireNonNullElse(e.getCause(), e) : e;
      throw new ServiceUnreachableException(
          "cannot start on "
              + config.cluster().outside().map(Backend::toString).orElse("the embedded Kafka")
              + ": "
              + NodeState.rootMessage(cause),
          e);
    } finally {
      if (!started) resources.close();
    }
  }

  /** One of the node's parts, such as its {@link InputSender} or its {@link GameViews}. */
  public <T> T bean(Class<T> type) {
    return beans.getBean(type);
  }

  public Backend backend() {
    return backend;
  }

  public URI url() {
    return url;
  }

  /** A link that signs a browser in as the host. */
  public URI hostLink() {
    return url.resolve(bean(Tickets.class).pathFor(hostToken));
  }

  /** Where things are, for whoever started the node. */
  public List<String> describe() {
    String token =
        config.hostToken().isPresent()
            ? "TURNLOG_TOKEN"
            : config.data().resolve("host.token").toString();
    List<String> lines = new ArrayList<>(List.of("turnlog is serving at " + url));
    lines.addAll(backendDescription);
    lines.add("The host's token is in " + token);
    mail.ifPresent(settings -> lines.add(settings.toString()));
    return lines;
  }

  /** Blocks until a signal ends the process, or throws what has stopped the node. */
  public void runUntilStopped() {
    state.fatalError().join();
    state.throwFatalError();
  }

  public void deleteDataOnClose() {
    resources.addOutermost(() -> Utils.delete(config.data().toFile()));
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException alreadyExiting) {
      // The hook has run, or is waiting for the same lock.
    }
  }

  private void stop() {
    resources.close();
  }

  /** Restoring a large store takes as long as it takes, so this only says what it waits for. */
  private void awaitReady() throws InterruptedException {
    Node node = bean(Node.class);
    for (int polls = 1; !bean(Outages.class).hasLooked(); polls++) {
      state.throwFatalError();
      if (polls % 600 == 0) LOG.warn("not ready yet: {}", node.progress());
      lookAtProgress.run();
      Thread.sleep(50);
    }
    node.warnOfLostViews();
  }

  private static Map<String, Object> propertiesOf(ServiceConfig config, int port) {
    return Map.of(
        "micronaut.server.host",
        config.bind(),
        "micronaut.server.port",
        port,
        MailWork.ENABLED,
        config.mail().isPresent(),
        CatchUpFilter.IN_CLUSTER,
        config.cluster().outside().isPresent());
  }

  /** The node's beans. None may be asked for before the parts that it needs are registered. */
  static ApplicationContext contextOf(Map<String, Object> properties) {
    return ApplicationContext.builder("turnlog")
        .deduceEnvironment(false)
        .environmentPropertySource(false)
        .banner(false)
        .properties(properties)
        .properties(Map.of("micronaut.server.max-request-size", Limits.RECORD_BYTES))
        .start();
  }

  private static Service assemble(ServiceConfig config, Closeables resources)
      throws IOException, ExecutionException, InterruptedException {
    try {
      return new Service(config, resources);
    } catch (BeanInstantiationException e) {
      throw e.getCause() instanceof KafkaException cause ? cause : e;
    }
  }

  /**
   * Empty for a cluster that is given none, since nodes that each made one would sign as so many
   * sites.
   */
  private static Optional<SigningKey> signingKey(ServiceConfig config) throws IOException {
    boolean inCluster = config.cluster().outside().isPresent();
    if (inCluster && config.key().isEmpty()) return Optional.empty();
    KeyFile file = keyFileOf(config);
    if (!inCluster) file.create(KeyFile.DEFAULT_NAME);
    if (!file.exists())
      throw new BadInputException(
          file.path()
              + ": no such file; make it with 'turnlog key create', and give the same file to every node");
    return Optional.of(file.read());
  }

  private static KeyFile keyFileOf(ServiceConfig config) {
    return new KeyFile(config.key().orElse(config.data().resolve("signing.key")));
  }
}
