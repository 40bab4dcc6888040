package dev.turnlog.deploy.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnlog.deploy.node.embedded.EmbeddedBroker;
import dev.turnlog.deploy.node.embedded.EmbeddedRegistry;
import dev.turnlog.deploy.node.embedded.Logins;
import dev.turnlog.deploy.terminal.PrivateFiles;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.streams.StreamsConfig;

/**
 * The broker and the registry in a data folder.
 *
 * @param backend how the node itself reaches them
 * @param description how other programs do
 */
record EmbeddedBackend(Backend backend, List<String> description) {
  static final String SCHEMAS = "schemas.json";

  /** For Streams on a node that is sure to be the only one. */
  static final Map<String, Object> STREAMS =
      Map.of(
          // Heartbeats tell a node of a rebalance, which only another node could begin.
          StreamsConfig.mainConsumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), 2500,
          // The thread that sends them also wakes after each such pause.
          StreamsConfig.mainConsumerPrefix(ConsumerConfig.RETRY_BACKOFF_MS_CONFIG), 500,
          // A fetch that waits at the end of one changelog holds up the next store's start.
          StreamsConfig.restoreConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG), 5);

  private static final String LOGIN = "kafka-login.properties";

  static EmbeddedBackend start(DataFolder data, Closeables resources) throws IOException {
    Path file = PrivateFiles.file(data.resolve(LOGIN));
    Logins logins = new Logins(data.port("kafka-login"), passwordIn(file));
    EmbeddedRegistry registry =
        resources.add(new EmbeddedRegistry(data.resolve(SCHEMAS), data.port("registry"), logins));
    EmbeddedBroker broker =
        resources.add(
            new EmbeddedBroker(data.privateFolder(DataFolder.KAFKA), data.port("kafka"), logins));
    AtomicFile.write(
        file,
        logins.forPrograms(registry.url()).entrySet().stream()
            .map(line -> line.getKey() + "=" + line.getValue() + "\n")
            .collect(joining())
            .getBytes(UTF_8));
    Map<String, String> clients = new HashMap<>(logins.forNode());
    // Thousands of JMX beans would slow the start, and the node has metrics of its own.
    clients.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
    return new EmbeddedBackend(
        new Backend(logins.address(), registry.url(), clients),
        List.of(
            "Kafka at " + broker.address() + ", schema registry at " + registry.url(),
            "Those give only the public topics; a login for more is in " + file));
  }

  /** The file's password stays, so that programs go on after a restart. */
  private static String passwordIn(Path file) throws IOException {
    Properties earlier = new Properties();
    earlier.load(new StringReader(SavedText.read(file).body()));
    String password = earlier.getProperty(Logins.PASSWORD, Secrets.newToken()).strip();
    if (!password.matches("[\\w-]{16,}"))
      throw new BadInputException(
          file
              + ": its password needs 16 letters, digits or dashes at least; delete the file to get a new one");
    return password;
  }
}
