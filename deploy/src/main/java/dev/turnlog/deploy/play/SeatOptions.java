package dev.turnlog.deploy.play;

import dev.turnlog.deploy.terminal.Console;
import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a seat on a site. */
public final class SeatOptions {
  @Option(
      names = "--server",
      paramLabel = "URL",
      description =
          "The site that has --game (default: TURNLOG_SERVER). Needs the seat's token in TURNLOG_TOKEN.")
  private @Nullable URI server;

  @Option(names = "--game", paramLabel = "ID", description = "The game's id on the site.")
  private @Nullable String game;

  @Option(
      names = "--player",
      paramLabel = "N",
      description = "The seat, if the token is the host's.")
  private @Nullable Integer player;

  @Option(
      names = "--receipts",
      paramLabel = "DIR",
      description = "Keep the site's signed receipt for each command in this folder.")
  private @Nullable Path receipts;

  public boolean isGiven() {
    return server != null || game != null || player != null || receipts != null;
  }

  public RemoteSeat join(Console console) throws IOException {
    if (game == null) throw new BadInputException("name the site's game with --game");
    return RemoteSeat.join(server, game, player, receipts, console);
  }
}
