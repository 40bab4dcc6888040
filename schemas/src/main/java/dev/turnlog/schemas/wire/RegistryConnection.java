package dev.turnlog.schemas.wire;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;

/** Sends requests to whichever of a registry's servers answers, with the login that it wants. */
final class RegistryConnection {
  private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final RegistrySettings settings;
  private final HttpClient http;

  /** The one that answered last, which is asked first. */
  private volatile int preferred;

  RegistryConnection(RegistrySettings settings) {
    this.settings = settings;
    HttpClient.Builder client =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT);
    settings.tls().ifPresent(client::sslContext);
    this.http = client.build();
  }

  /** If every server fails, the last failure is returned or thrown. */
  HttpResponse<String> send(String method, String path, @Nullable String json) {
    List<RegistrySettings.Server> servers = settings.servers();
    int first = preferred;
    for (int tried = 1; ; tried++) {
      int index = (first + tried - 1) % servers.size();
      try {
        HttpResponse<String> answer =
            http.send(
                request(servers.get(index), method, path, json),
                HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() < 500 || tried == servers.size()) {
          preferred = index;
          return answer;
        }
      } catch (IOException e) {
        if (tried == servers.size())
          throw new SchemaRegistry.UnavailableException(
              "cannot reach the schema registry at "
                  + this
                  + (e instanceof SSLException ? " over TLS: " + e.getMessage() : ""),
              e);
      } catch (InterruptedException e) {
        throw new InterruptException(e);
      }
    }
  }

  /** Without the logins. */
  @Override
  public String toString() {
    return settings.servers().stream().map(RegistrySettings.Server::url).collect(joining(", "));
  }

  private static HttpRequest request(
      RegistrySettings.Server server, String method, String path, @Nullable String json) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(server.url() + path)).timeout(TIMEOUT);
    server.headers().forEach(request::header);
    if (json == null) return request.method(method, HttpRequest.BodyPublishers.noBody()).build();
    return request
        .header("Content-Type", MEDIA_TYPE)
        .method(method, HttpRequest.BodyPublishers.ofString(json))
        .build();
  }
}
