package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.demo.Demo;
import dev.turnlog.deploy.node.Service;
import dev.turnlog.deploy.node.ServiceConfig;
import dev.turnlog.deploy.node.embedded.Ports;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Start the embedded service, and play some generated games through its Kafka.")
public final class DemoCommand extends ConsoleCommand {

  @Option(names = "--exit", description = "Stop after the games instead of serving on.")
  private boolean exit;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Keep the data here (default: a temporary folder).")
  private @Nullable Path data;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The HTTP port (default: 8080, or any free one if that is taken).")
  private @Nullable Integer port;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = data != null ? data : Files.createTempDirectory("turnlog-demo");
    int httpPort = port != null ? port : Ports.preferring(8080);
    console.say("Starting Kafka, a schema registry and turnlog in this process ...");
    try (Service service =
        Service.start(
            new ServiceConfig(
                folder,
                Ports.LOOPBACK,
                httpPort,
                ServiceConfig.Cluster.EMBEDDED,
                console.token(),
                false))) {
      if (data == null) service.deleteDataOnClose();
      new Demo(service, console).play(!exit);
      if (!exit) service.runUntilStopped();
    } finally {
      if (data == null) Utils.delete(folder.toFile()); // the service may not have started
    }
    return ExitStatus.DONE;
  }
}
