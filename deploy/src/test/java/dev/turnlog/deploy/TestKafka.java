package dev.turnlog.deploy;

import dev.turnlog.deploy.node.embedded.EmbeddedBroker;
import dev.turnlog.deploy.node.embedded.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.utility.DockerImageName;

/** A real broker for the tests: in a container where Docker runs, and otherwise in this process. */
public record TestKafka(String address, Runnable stop) {

  /**
   * {@code -Dturnlog.broker=embedded} leaves Docker alone, and {@code -Dturnlog.kafka.image} names
   * another image.
   */
  public static TestKafka start(Path folder) throws IOException {
    boolean dockerInSight =
        System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock"));
    if (!"embedded".equals(System.getProperty("turnlog.broker"))
        && dockerInSight
        && DockerClientFactory.instance().isDockerAvailable()) {
      KafkaContainer container =
          new KafkaContainer(
              DockerImageName.parse(System.getProperty("turnlog.kafka.image", "apache/kafka:4.2.0"))
                  .asCompatibleSubstituteFor("apache/kafka"));
      container.start();
      return new TestKafka(container.getBootstrapServers(), container::stop);
    }
    EmbeddedBroker broker = new EmbeddedBroker(folder, Ports.preferring(0));
    return new TestKafka(broker.address(), broker::close);
  }

  /** Does to a stopped broker's folder what Kafka does to a group that has been idle for a week. */
  public static void forgetOffsets(Path folder) throws Exception {
    try (EmbeddedBroker broker = new EmbeddedBroker(folder, Ports.preferring(0));
        Admin admin = Admin.create(Map.of("bootstrap.servers", broker.address()))) {
      List<String> groups =
          admin.listGroups().all().get().stream().map(GroupListing::groupId).toList();
      for (String group : groups)
        admin
            .removeMembersFromConsumerGroup(group, new RemoveMembersFromConsumerGroupOptions())
            .all()
            .get();
      admin.deleteConsumerGroups(groups).all().get();
    }
  }
}
