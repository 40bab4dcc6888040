package dev.turnlog.deploy.terminal;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import java.io.PrintWriter;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A command's surroundings. Whatever it prints is made printable first, since much of it quotes
 * files.
 *
 * @param interactive whether a person is watching a terminal
 */
public record Console(
    PrintWriter out, PrintWriter err, Map<String, String> environment, boolean interactive) {

  /** In this machine's time zone. */
  public static String time(Instant instant) {
    return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss zzz", Locale.ROOT)
        .format(instant.atZone(ZoneId.systemDefault()));
  }

  public void say(String line) {
    out.println(Text.printable(line));
  }

  /** For output that another program reads, and that is already escaped for it. */
  public void emit(String text) {
    out.print(text);
    out.flush();
  }

  public void warn(String message) {
    complain("warning: " + message);
  }

  public void complain(String message) {
    err.println("turnlog: " + Text.printable(message));
  }

  /** The service to use when a command names none. */
  public Optional<URI> server() {
    try {
      return variable("TURNLOG_SERVER").map(URI::create);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("TURNLOG_SERVER takes a URL such as http://127.0.0.1:8080");
    }
  }

  /** The service that a command's option names, or else the environment. */
  public URI server(@Nullable URI named) {
    return named != null
        ? named
        : server()
            .orElseThrow(
                () -> new BadInputException("name the service with --server or TURNLOG_SERVER"));
  }

  /** The host's token, an auditor's or a seat's. */
  public Optional<String> token() {
    return variable("TURNLOG_TOKEN");
  }

  private Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }
}
