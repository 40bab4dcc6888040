package dev.turnlog.deploy.cli.site;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(description = "List the last 100 records that no game of a site could take, newest first.")
public final class DeadLettersCommand extends SiteCommand {
  @Override
  public Integer call() throws IOException {
    return printList(
        api().get("/api/dead-letters"),
        "There are no dead letters.",
        List.of("Topic", "Partition", "Offset", "Defect", "Detail"),
        letter ->
            Stream.of("topic", "partition", "offset", "defect", "detail")
                .map(field -> letter.path(field).asText())
                .toList());
  }
}
