package dev.turnlog.deploy.node;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.ingest.computers.ComputerSeats;
import dev.turnlog.ingest.inputs.InputProducer;
import dev.turnlog.ingest.inputs.InputQueue;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.inputs.InputWitness;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.site.Site;
import dev.turnlog.processor.site.SiteAdmission;
import dev.turnlog.processor.stream.RefereeTopology;
import dev.turnlog.projections.access.Grants;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.projections.feed.FeedLog;
import dev.turnlog.projections.mail.MailSecrets;
import dev.turnlog.projections.mail.MailSettings;
import dev.turnlog.projections.mail.Outbox;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.pages.OwnPages;
import dev.turnlog.projections.publish.ChangedGames;
import dev.turnlog.projections.publish.PublisherTopology;
import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.query.GameStores;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.Metrics;
import dev.turnlog.projections.query.PeerSecret;
import dev.turnlog.projections.query.StreamsStores;
import dev.turnlog.projections.query.TopicExports;
import dev.turnlog.projections.store.ProjectionTopology;
import dev.turnlog.projections.tables.KafkaLog;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.projections.tables.TopicFollower;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.site.JournalStatus;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.PatientRegistry;
import dev.turnlog.schemas.wire.SchemaRegistry;
import io.micronaut.context.annotation.Bean;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Property;
import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.TaskExecutors;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.random.RandomGenerator;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.state.HostInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the parts of a node. None of them runs before {@link Node#start}. */
@Factory
final class NodeFactory {
  private static final Logger LOG = LoggerFactory.getLogger(NodeFactory.class);

  /**
   * Asking Kafka for records is most of an idle site's work, and a record ends a fetch at once. But
   * a waiting fetch holds up other requests, as after a cluster's change of leader.
   */
  private static final int LONG_FETCH_MILLIS = 3000;

  private final NodeConfig config;
  private final boolean inCluster;
  private final NodeState state;
  private final SchemaRegistry registry;

  /** For whatever reads topics, and must outlast an outage of the registry. */
  private final SchemaRegistry patientRegistry;

  NodeFactory(
      NodeConfig config,
      NodeState state,
      SchemaRegistry registry,
      @Property(name = CatchUpFilter.IN_CLUSTER, defaultValue = "false") boolean inCluster) {
    this.config = config;
    this.inCluster = inCluster;
    this.state = state;
    this.registry = registry;
    this.patientRegistry = new PatientRegistry(registry, this::onRegistryOutage);
  }

  @Singleton
  @Bean(preDestroy = "close")
  InputProducer inputs() {
    return new InputProducer(config.backend().connection(), registry);
  }

  @Singleton
  Site site() {
    return new Site();
  }

  @Singleton
  RandomGenerator random() {
    return new SecureRandom();
  }

  @Singleton
  @Bean(preDestroy = "close")
  TopicFollower follower() {
    Map<String, Object> settings = config.backend().connection();
    if (!inCluster) settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, LONG_FETCH_MILLIS);
    return new TopicFollower(settings, patientRegistry, config.partitions());
  }

  @Singleton
  @Bean(preDestroy = "close")
  KafkaLog log(Admin admin, TopicFollower follower) {
    return new KafkaLog(config.backend().connection(), registry, admin, follower);
  }

  @Singleton
  Grants grants(
      SharedLog log, GameList games, Site site, InstantSource clock, RandomGenerator random) {
    return new Grants(config.hostToken(), log, games, site, clock, random);
  }

  @Singleton
  @Requires(property = MailWork.ENABLED, value = "true")
  SiteMail mail(MailSettings settings, MailSecrets secrets, SharedLog log, GameList games) {
    return new SiteMail(settings, secrets, new Outbox(log, games::changed));
  }

  @Singleton
  TopicExports exports() {
    return new TopicExports(config.backend().connection(), registry);
  }

  @Singleton
  InputSender sender(
      InputProducer producer,
      Metrics metrics,
      Site site,
      GameList games,
      GameViews views,
      InputWitness witness,
      @Named(TaskExecutors.BLOCKING) ExecutorService workers) {
    InputQueue timed =
        sent -> {
          long start = System.nanoTime();
          return producer
              .submit(sent)
              .whenComplete(
                  (reply, failure) -> {
                    if (failure == null)
                      metrics.time(sent.input(), Duration.ofNanos(System.nanoTime() - start));
                  });
        };
    return new InputSender(timed, site, games, views, witness, workers);
  }

  @Singleton
  ComputerSeats computers(InputSender inputs, GameViews views) {
    return new ComputerSeats(inputs, views, Plugins.INSTALLED.hosted());
  }

  @Singleton
  OwnPages pages() {
    return new OwnPages(Plugins.INSTALLED.each(GamePlugin::pages));
  }

  @Singleton
  EntryFormats formats() {
    return JournalSerde.formatsIn(registry);
  }

  @Singleton
  PeerSecret peerSecret() {
    return new PeerSecret(Secrets.derive("peer", config.hostToken()));
  }

  @Singleton
  @Bean(preDestroy = "close")
  @Named(RefereeTopology.APPLICATION_ID)
  StreamsApp processor(Site site, GameList games) {
    Topology topology =
        RefereeTopology.build(
            new Engine(Rulesets.RELEASED),
            patientRegistry,
            config.partitions(),
            new SiteAdmission(site, games::status));
    return new StreamsApp(
        RefereeTopology.APPLICATION_ID, topology, Object.class, config.streams(), state::fail);
  }

  @Singleton
  @Bean(preDestroy = "close")
  @Named(ProjectionTopology.APPLICATION_ID)
  StreamsApp projections(GameChanges changes) {
    Map<String, Object> settings = new HashMap<>(config.streams());
    // No verdict waits for the projections, and short polls cost CPU.
    settings.putIfAbsent(StreamsConfig.POLL_MS_CONFIG, 15);
    // Their commits share the broker with the verdicts'. What a reader awaits is committed at once.
    settings.putIfAbsent(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 1000);
    Topology topology =
        ProjectionTopology.build(
            patientRegistry, JournalSerde.formatsIn(patientRegistry), changes::announce);
    StreamsApp app =
        new StreamsApp(
            ProjectionTopology.APPLICATION_ID,
            topology,
            JournalStatus.class,
            settings,
            state::fail);
    app.streams().setStateListener((next, previous) -> changes.announceAll());
    return app;
  }

  @Singleton
  @Bean(preDestroy = "close")
  @Named(PublisherTopology.APPLICATION_ID)
  StreamsApp publisher(Site site, GameList games) {
    ChangedGames changed = new ChangedGames(config.partitions());
    games.onChange(changed::add);
    Map<String, Object> settings = new HashMap<>(config.streams());
    // No request waits for it. It asks for a commit when it has published anything.
    settings.putIfAbsent(StreamsConfig.POLL_MS_CONFIG, 50);
    settings.putIfAbsent(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 5000);
    if (!inCluster)
      settings.put(
          StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG),
          LONG_FETCH_MILLIS / 2);
    return new StreamsApp(
        PublisherTopology.APPLICATION_ID,
        PublisherTopology.build(patientRegistry, site, games, changed),
        null,
        settings,
        state::fail);
  }

  @Singleton
  @Bean(preDestroy = "close")
  FeedLog feed(GameChanges changes) {
    return new FeedLog(config.backend().connection(), registry, changes);
  }

  @Singleton
  GameStores stores(@Named(ProjectionTopology.APPLICATION_ID) StreamsApp projections) {
    String self = String.valueOf(config.streams().get(StreamsConfig.APPLICATION_SERVER_CONFIG));
    return new StreamsStores(projections.streams(), HostInfo.buildFromEndpoint(self));
  }

  private void onRegistryOutage(SchemaRegistry.UnavailableException outage) {
    if (state.isStopping()) throw outage;
    LOG.warn("{}; trying again", outage.getMessage());
  }
}
