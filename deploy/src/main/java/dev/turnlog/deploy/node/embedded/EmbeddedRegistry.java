package dev.turnlog.deploy.node.embedded;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.turnlog.schemas.BadInputException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/**
 * A schema registry over HTTP. It has a loopback port of its own, and is never behind the site's
 * proxy.
 */
public final class EmbeddedRegistry implements AutoCloseable {
  private static final int MAX_BODY_BYTES = 1 << 20;

  static {
    // Otherwise the JDK's server holds each answer's body back for 40 ms, and a start asks 60
    // times.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final ObjectMapper json = new ObjectMapper();
  private final ExecutorService workers = Executors.newFixedThreadPool(2);
  private final RegistryRoutes routes;
  private final HttpServer server;

  private final Function<String, LocalUser> users;

  /** One that is open to all, as a stand-in for an outside registry. */
  public EmbeddedRegistry(Path file, int port) throws IOException {
    this(file, port, authorization -> LocalUser.NODE);
  }

  /** One that gives only the public topics' schemas without a login. */
  public EmbeddedRegistry(Path file, int port, Logins logins) throws IOException {
    this(file, port, logins::userOf);
  }

  private EmbeddedRegistry(Path file, int port, Function<String, LocalUser> users)
      throws IOException {
    this.users = users;
    routes = new RegistryRoutes(new SchemaStore(file));
    server = HttpServer.create(Ports.address(Ports.LOOPBACK, port), 0);
    server.createContext("/", this::serve);
    server.setExecutor(workers);
    server.start();
  }

  public URI url() {
    return URI.create("http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort());
  }

  @Override
  public void close() {
    server.stop(0);
    workers.shutdown();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        send(exchange, 200, routes.answer(requestOf(exchange)));
      } catch (RegistryRoutes.ErrorAnswer e) {
        refuse(exchange, e);
      } catch (BadInputException | JsonProcessingException e) {
        refuse(exchange, new RegistryRoutes.ErrorAnswer(42201, String.valueOf(e.getMessage())));
      }
    }
  }

  private RegistryRoutes.Request requestOf(HttpExchange exchange) throws IOException {
    String method = exchange.getRequestMethod();
    // A web page can make a browser post plain text to loopback unasked, but not JSON.
    if (method.equals("POST")
        && !String.valueOf(exchange.getRequestHeaders().getFirst("Content-Type"))
            .matches("application/[\\w.+-]*json.*"))
      throw new RegistryRoutes.ErrorAnswer(415, "the body must be JSON");
    URI uri = exchange.getRequestURI();
    return new RegistryRoutes.Request(
        users.apply(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"))),
        method,
        uri.getPath(),
        requireNonNullElse(uri.getRawQuery(), ""),
        json.readTree(exchange.getRequestBody().readNBytes(MAX_BODY_BYTES)));
  }

  private void refuse(HttpExchange exchange, RegistryRoutes.ErrorAnswer error) throws IOException {
    send(
        exchange,
        error.status(),
        Map.of("error_code", error.code, "message", String.valueOf(error.getMessage())));
  }

  private void send(HttpExchange exchange, int status, Object answer) throws IOException {
    byte[] body = json.writeValueAsBytes(answer);
    exchange.getResponseHeaders().set("Content-Type", "application/vnd.schemaregistry.v1+json");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }
}
