package dev.turnlog.deploy.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.Http;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A webhook's receiver on loopback. */
public final class Receiver implements AutoCloseable {
  /** Stands for the secret that such an address often holds. */
  static final String PATH = "/hooks/s3cr3t-p4th";

  public record Call(URI uri, Map<String, List<String>> headers, String body) {
    String id() {
      return headers.get("webhook-id").get(0);
    }

    JsonNode json() throws IOException {
      return Http.JSON.readTree(body);
    }
  }

  interface Answer {
    void give(HttpExchange exchange) throws IOException, InterruptedException;
  }

  public final List<Call> calls = new CopyOnWriteArrayList<>();
  volatile Answer answer = status(204);

  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final ExecutorService threads = Executors.newCachedThreadPool();

  public Receiver() throws IOException {
    server.setExecutor(threads);
    server.createContext("/", this::take);
    server.start();
  }

  static Answer status(int code, String... header) {
    return exchange -> {
      if (header.length > 0) exchange.getResponseHeaders().add(header[0], header[1]);
      exchange.sendResponseHeaders(code, -1);
    };
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
  }

  Call await(int count) throws Exception {
    Eventually.holds("there are " + count + " calls", () -> calls.size() >= count);
    return calls.get(count - 1);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void take(HttpExchange exchange) throws IOException {
    try (exchange) {
      Answer present = answer;
      Map<String, List<String>> headers = new HashMap<>();
      exchange
          .getRequestHeaders()
          .forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
      calls.add(
          new Call(
              exchange.getRequestURI(),
              headers,
              new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
      present.give(exchange);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
