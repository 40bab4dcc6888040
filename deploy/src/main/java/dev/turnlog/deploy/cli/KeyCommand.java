package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.signing.KeyFile;
import dev.turnlog.deploy.signing.SiteKeys;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.signed.VerifierKey;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make, show and replace the key that signs turn notes and receipts.")
public final class KeyCommand extends ConsoleCommand {
  private static final String NAME = "What signatures call the key, such as the site's host name.";

  @Override
  public Integer call() {
    throw new BadInputException("name one of: create, show, replace; see 'turnlog key --help'");
  }

  @Command(
      name = "create",
      description = "Make a signing key, and print its verifier key, which is for publishing.")
  int create(
      @Parameters(paramLabel = "FILE", description = "The new key file.") Path file,
      @Option(
              names = "--name",
              paramLabel = "NAME",
              defaultValue = KeyFile.DEFAULT_NAME,
              description = NAME)
          String name)
      throws IOException {
    if (!new KeyFile(file).create(name))
      throw new BadInputException(
          file + ": it exists; 'turnlog key replace' puts a new key into it");
    return print(new KeyFile(file).read().verifiers());
  }

  @Command(
      name = "show",
      description =
          "Print the verifier keys of a key file or a site: the present one, then those it has replaced.")
  int show(
      @Parameters(arity = "0..1", paramLabel = "FILE", description = "The key file.")
          @Nullable Path file,
      @Option(
              names = "--server",
              paramLabel = "URL",
              description = "The site (default: TURNLOG_SERVER). Needs no token.")
          @Nullable URI server)
      throws IOException {
    if (file != null && server != null)
      throw new BadInputException("name either a key file or --server");
    if (file != null) return print(new KeyFile(file).read().verifiers());
    ApiClient site = ApiClient.forSeat(console.server(server), Optional.empty());
    List<VerifierKey> keys = SiteKeys.of(site);
    if (keys.isEmpty()) throw new BadInputException(site + " shows no signing key");
    return print(keys);
  }

  @Command(
      name = "replace",
      description =
          "Put a new key into a key file, and print all its verifier keys. Restart serve afterwards.")
  int replace(
      @Parameters(paramLabel = "FILE", description = "The key file.") Path file,
      @Option(names = "--name", paramLabel = "NAME", description = NAME + " By default it stays.")
          @Nullable String name)
      throws IOException {
    return print(new KeyFile(file).replace(name).verifiers());
  }

  private int print(List<VerifierKey> keys) {
    keys.forEach(key -> console.say(key.toString()));
    return ExitStatus.DONE;
  }
}
