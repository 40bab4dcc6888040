package dev.turnlog.deploy.node.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.apache.kafka.storage.internals.checkpoint.CleanShutdownFileHandler;

/**
 * A persistent Kafka of one node, in this process. Only this package uses Kafka's internal classes.
 */
public final class EmbeddedBroker implements AutoCloseable {
  private static final int NODE_ID = 1;
  private static final String CONTROLLER = "CONTROLLER";

  private final KraftNode node;
  private final String address;

  /** One that is open to all, as a stand-in for an outside Kafka. */
  public EmbeddedBroker(Path directory, int port) throws IOException {
    this(directory, port, new Logins(Ports.preferring(0), Secrets.newToken()), false);
  }

  /** One whose {@code port} gives only the public topics. */
  public EmbeddedBroker(Path directory, int port, Logins logins) throws IOException {
    this(directory, port, logins, true);
  }

  private EmbeddedBroker(Path directory, int port, Logins logins, boolean guarded)
      throws IOException {
    address = Ports.LOOPBACK + ":" + port;
    String logs = directory.toAbsolutePath().toString();
    if (logs.contains(","))
      throw new BadInputException(directory + ": Kafka cannot use a path with a comma in it");
    Exit.setHaltProcedure((status, message) -> halt(directory));
    Exit.setExitProcedure((status, message) -> halt(directory));
    boolean fresh = !Files.exists(directory.resolve("meta.properties"));
    if (fresh) format(logs);
    // After a clean stop Kafka would not check its logs' ends, and would append behind a torn
    // record.
    Files.deleteIfExists(directory.resolve(CleanShutdownFileHandler.CLEAN_SHUTDOWN_FILE_NAME));
    Properties settings = settings(logs);
    settings.putAll(listeners(logins));
    if (guarded) settings.put("authorizer.class.name", LocalAuthorizer.class.getName());
    node = new KraftNode(settings);
    try {
      if (!fresh) LostMarkers.restore(logins);
    } catch (IOException | RuntimeException e) {
      node.close();
      throw e;
    }
  }

  public String address() {
    return address;
  }

  @Override
  public void close() {
    node.close();
  }

  /** The controller's port is on the same machine, so it takes a login too. */
  private Map<String, String> listeners(Logins logins) throws IOException {
    String controller = Ports.LOOPBACK + ":" + Ports.preferring(0);
    return Map.of(
        "listeners",
        "PLAINTEXT://%s,LOGIN://%s,%s://%s"
            .formatted(address, logins.address(), CONTROLLER, controller),
        "listener.security.protocol.map",
        "PLAINTEXT:PLAINTEXT,LOGIN:SASL_PLAINTEXT," + CONTROLLER + ":SASL_PLAINTEXT",
        "inter.broker.listener.name",
        "LOGIN",
        "controller.listener.names",
        CONTROLLER,
        "controller.quorum.voters",
        NODE_ID + "@" + controller,
        "sasl.enabled.mechanisms",
        "PLAIN",
        "sasl.mechanism.inter.broker.protocol",
        "PLAIN",
        "sasl.mechanism.controller.protocol",
        "PLAIN",
        "listener.name.login.plain.sasl.jaas.config",
        logins.jaasOfBroker(),
        "listener.name.controller.plain.sasl.jaas.config",
        logins.jaasOfBroker());
  }

  private static Properties settings(String logs) {
    Properties settings = new Properties();
    settings.put("node.id", String.valueOf(NODE_ID));
    settings.put("process.roles", "broker,controller");
    settings.put("log.dirs", logs);
    settings.put("auto.create.topics.enable", "false");
    settings.put("message.max.bytes", String.valueOf(Limits.RECORD_BYTES));

    // Kafka stamps its own records by a clock that does not follow the machine's back.
    settings.put("log.message.timestamp.after.max.ms", String.valueOf(Long.MAX_VALUE));
    // With no replica to fall back on, a record is on disk before it is acknowledged.
    settings.put("log.flush.interval.messages", "1");
    settings.put("offsets.topic.replication.factor", "1");
    settings.put("transaction.state.log.replication.factor", "1");
    settings.put("transaction.state.log.min.isr", "1");

    // However long the process is paused, its broker is not to be fenced.
    settings.put("broker.session.timeout.ms", String.valueOf(Integer.MAX_VALUE));
    // A transaction often starts while its producer's last one is being closed.
    settings.put("add.partitions.to.txn.retry.backoff.ms", "2");
    // Small, and quick to start again after a crash.
    settings.put("offsets.topic.num.partitions", "1");
    settings.put("transaction.state.log.num.partitions", "1");
    settings.put("log.cleaner.dedupe.buffer.size", "2097152");
    settings.put("group.initial.rebalance.delay.ms", "0");

    settings.put("broker.heartbeat.interval.ms", "1000");
    settings.put("transaction.abort.timed.out.transaction.cleanup.interval.ms", "1000");
    // An idle site neither writes nor wakes more threads than it needs.
    settings.put("metadata.max.idle.interval.ms", "0");
    settings.put("num.network.threads", "1");
    settings.put("num.io.threads", "4");
    settings.put("group.coordinator.threads", "1");
    settings.put("metrics.jmx.exclude", ".*");
    return settings;
  }

  /** Kafka ends the process when it cannot write, by default with the status of a failed audit. */
  private static void halt(Path directory) {
    System.err.printf(
        "turnlog: the service has stopped: Kafka cannot go on in %s, whose disk has %d MB free; every acknowledged input is kept%n",
        directory, directory.toFile().getUsableSpace() / 1_000_000);
    Runtime.getRuntime().halt(ExitStatus.BAD_INPUT);
  }

  private static void format(String logs) throws IOException {
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
          .setNodeId(NODE_ID)
          .setClusterId(Uuid.randomUuid().toString())
          .addDirectory(logs)
          .setMetadataLogDirectory(logs)
          .setControllerListenerName(CONTROLLER)
          .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
          .run();
    } catch (Exception e) {
      throw new IOException(logs + ": cannot prepare Kafka's folder: " + e.getMessage(), e);
    }
  }
}
