package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.deploy.node.Backend;
import dev.turnlog.deploy.node.Service;
import dev.turnlog.deploy.node.ServiceConfig;
import dev.turnlog.deploy.node.access.TrustedProxies;
import dev.turnlog.deploy.node.embedded.Ports;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the service, on its own embedded Kafka or as one node of a cluster.")
public final class ServeCommand extends ConsoleCommand {

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data folder (default: ${DEFAULT-VALUE}).")
  private Path data = Path.of("turnlog-data");

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The HTTP port; 0 picks a free one (default: ${DEFAULT-VALUE}).")
  private int port = 8080;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "The address that HTTP listens on (default: ${DEFAULT-VALUE}).")
  private String bind = Ports.LOOPBACK;

  @Option(
      names = "--trusted-proxy",
      paramLabel = "ADDRESS",
      description =
          "A proxy on another machine whose X-Forwarded-For counts, or a range such as 10.0.0.0/8. May be repeated.")
  private List<String> trustedProxies = new ArrayList<>();

  @Option(
      names = "--kafka",
      paramLabel = "HOST:PORT",
      description = "Use this Kafka instead of the embedded one. Needs --registry.")
  private @Nullable String kafka;

  @Option(
      names = "--registry",
      paramLabel = "URL",
      description =
          "The schema registry that goes with --kafka; several URLs with commas between are tried in turn.")
  private @Nullable String registry;

  @Option(
      names = "--kafka-config",
      paramLabel = "FILE",
      description =
          "Properties for every Kafka client, such as those for TLS and SASL, and for the registry under Confluent's names.")
  private @Nullable Path kafkaConfig;

  @Option(
      names = "--advertise",
      paramLabel = "HOST:PORT",
      description = "Where other nodes reach this one (default: --bind and --port).")
  private @Nullable String advertise;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "For a new service only (default: 2 if embedded, else 12).")
  private @Nullable Integer partitions;

  @Option(
      names = "--rebuild",
      description = "Check every journal, and make the projections again from them.")
  private boolean rebuild;

  @Option(
      names = "--drop-unreadable",
      description =
          "Delete the records of the site's tables that cannot be read, and that keep the node from starting.")
  private boolean dropUnreadable;

  @Option(
      names = "--accept-loss",
      description =
          "Go on though Kafka has lost the last changes to the site. That ends all tokens, sessions and invitations.")
  private boolean acceptLoss;

  @Option(
      names = "--key",
      paramLabel = "FILE",
      description =
          "The key that signs turn notes and receipts (default: signing.key in the data folder).  A cluster that is given none keeps one in Kafka.")
  private @Nullable Path key;

  @Mixin private MailOptions mail = new MailOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (kafka == null && registry != null)
      throw new BadInputException("--kafka and --registry go together");
    if (kafka == null && kafkaConfig != null)
      throw new BadInputException("--kafka-config needs --kafka");
    if (partitions != null && (partitions < 1 || partitions > 10_000))
      throw new BadInputException("--partitions must be from 1 to 10000");
    if (advertise != null && !advertise.matches("[^/\\s]+:\\d{1,5}"))
      throw new BadInputException("--advertise takes HOST:PORT");
    if (kafka != null && advertise == null && List.of("0.0.0.0", "::").contains(bind)) {
      throw new BadInputException(
          "other nodes cannot reach "
              + bind
              + "; say where this one is with --advertise HOST:PORT");
    }
    console.token().ifPresent(token -> Secrets.requireStrong(token, "TURNLOG_TOKEN"));
    Optional<Backend> outside =
        kafka == null
            ? Optional.empty()
            : Optional.of(
                Backend.outside(
                    kafka, Optional.ofNullable(registry), Optional.ofNullable(kafkaConfig)));
    ServiceConfig.Cluster cluster =
        new ServiceConfig.Cluster(
            outside,
            Optional.ofNullable(advertise),
            requireNonNullElse(
                partitions,
                outside.isPresent() ? 12 : ServiceConfig.Cluster.EMBEDDED.partitions()));
    try (Service service =
        Service.start(
            new ServiceConfig(
                data,
                bind,
                port,
                cluster,
                console.token(),
                rebuild,
                dropUnreadable,
                acceptLoss,
                new TrustedProxies(trustedProxies),
                Optional.ofNullable(key),
                mail.settings(console.environment()),
                mail.publicSite()))) {
      service.describe().forEach(console::say);
      service.runUntilStopped();
    }
    return ExitStatus.DONE;
  }
}
