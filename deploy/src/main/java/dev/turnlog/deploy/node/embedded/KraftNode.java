package dev.turnlog.deploy.node.embedded;

import com.yammer.metrics.core.Metric;
import com.yammer.metrics.core.MetricName;
import com.yammer.metrics.core.MetricsRegistryListener;
import com.yammer.metrics.core.Stoppable;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import kafka.server.BrokerServer;
import kafka.server.ControllerServer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.server.Server;
import kafka.server.SharedServer;
import kafka.server.StandardFaultHandlerFactory;
import org.apache.kafka.common.message.RequestHeaderData;
import org.apache.kafka.common.security.auth.KafkaPrincipal;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.controller.ControllerRequestContext;
import org.apache.kafka.metadata.KRaftMetadataCache;
import org.apache.kafka.raft.QuorumConfig;
import org.apache.kafka.server.ServerSocketFactory;
import org.apache.kafka.server.metrics.KafkaYammerMetrics;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A controller and a broker in one, started so that the broker never loses its partitions.
 *
 * <p>Kafka's transaction coordinator takes a partition without a leader for a deleted one, and
 * skips its commit marker for good. With no replica to take over, that is what fencing leads to.
 * After a crash Kafka's own start-up lets the broker lead under its dead predecessor's
 * registration, until that is fenced. Here the registration is removed first.
 */
final class KraftNode implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(KraftNode.class);

  static {
    // Each of Kafka's several hundred meters would wake a thread, to work out rates that nobody
    // reads.
    KafkaYammerMetrics.defaultRegistry()
        .addListener(
            new MetricsRegistryListener() {
              @Override
              public void onMetricAdded(MetricName name, Metric metric) {
                if (metric instanceof Stoppable meter) meter.stop();
              }

              @Override
              public void onMetricRemoved(MetricName name) {}
            });
  }

  private final ControllerServer controller;
  private final BrokerServer broker;

  KraftNode(Properties settings) {
    KafkaConfig config = KafkaConfig.fromProps(settings, false);
    var stored = KafkaRaftServer.initializeLogDirs(config, LOG, "");
    SharedServer shared =
        new SharedServer(
            config,
            stored._1(),
            new WallClock(),
            Server.initializeMetrics(config, Time.SYSTEM, stored._1().clusterId().orElseThrow()),
            CompletableFuture.completedFuture(
                QuorumConfig.parseVoterConnections(config.quorumConfig().voters())),
            List.of(),
            new StandardFaultHandlerFactory(),
            ServerSocketFactory.INSTANCE);
    controller = new ControllerServer(shared, KafkaRaftServer.configSchema(), stored._2());
    broker = new BrokerServer(shared);
    controller.startup();
    try {
      retireDeadBroker(config.nodeId());
      broker.startup();
    } catch (RuntimeException e) {
      controller.shutdown();
      throw e;
    }
  }

  @Override
  public void close() {
    broker.shutdown();
    controller.shutdown();
    broker.awaitShutdown();
    controller.awaitShutdown();
  }

  /** The folder is locked by now, so a broker that counts as alive is not. */
  private void retireDeadBroker(int id) {
    KRaftMetadataCache metadata = controller.metadataCache();
    await(() -> controller.controller().isActive() && !metadata.currentImage().isEmpty());
    if (!metadata.hasAliveBroker(id)) return;
    controller
        .controller()
        .unregisterBroker(
            new ControllerRequestContext(
                new RequestHeaderData(), KafkaPrincipal.ANONYMOUS, OptionalLong.empty()),
            id)
        .join();
    await(() -> !metadata.hasAliveBroker(id));
  }

  /** A controller that cannot load its metadata ends the process. */
  private static void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) LockSupport.parkNanos(Duration.ofMillis(3).toNanos());
  }
}
