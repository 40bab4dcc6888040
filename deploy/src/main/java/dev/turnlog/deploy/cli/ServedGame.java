package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNull;

import dev.turnlog.deploy.client.ServiceClient;
import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options by which an auditor's command reads a service's game in place of a file. */
final class ServedGame {
  @Option(
      names = "--server",
      paramLabel = "URL",
      order = 900,
      description =
          "The service that has --game (default: TURNLOG_SERVER). Needs the host's or an auditor's TURNLOG_TOKEN, or a player's once the game is finished.")
  private @Nullable URI server;

  @Option(
      names = "--game",
      paramLabel = "ID",
      order = 901,
      description = "The game's id in the service.")
  private @Nullable String game;

  boolean isNamed() {
    return game != null;
  }

  /** The journal at the path, or the service's if there is none. */
  JournalCopy or(@Nullable Path path, Console console) throws IOException {
    if ((path == null) == (game == null) || (path != null && server != null))
      throw new BadInputException(
          "name either a journal file or game directory, or --server and --game");
    return path != null
        ? JournalCopy.at(path, console)
        : JournalCopy.fetch(
            new ServiceClient(console.server(server), console.token()), requireNonNull(game));
  }
}
