package dev.turnlog.deploy.cli.site;

import dev.turnlog.deploy.cli.client.ApiClient;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "List the last 500 changes to a site's people, seats, states and deadlines.")
public final class HistoryCommand extends SiteCommand {
  @Option(names = "--game", paramLabel = "ID", description = "Only those of one game.")
  private @Nullable String game;

  @Override
  public Integer call() throws IOException {
    return printList(
        api().get("/api/history" + (game == null ? "" : "?game=" + ApiClient.encode(game))),
        "Nothing has been changed yet.",
        List.of("When", "By", "Game", "What"),
        line ->
            List.of(
                time(line.path("at").asText()),
                line.path("by").asText(),
                line.path("game").asText(""),
                line.path("what").asText()));
  }
}
