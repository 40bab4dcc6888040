package dev.turnlog.deploy.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.WebhookDescription;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one way to a service's routes. It asks again while the service says to, as during a
 * rebalance. It uses HttpURLConnection, which starts much sooner than the newer client.
 */
public final class ApiClient {
  private static final int CONNECT_MILLIS = 10_000;
  private static final int READ_MILLIS = 120_000;
  private static final Duration RETRY_TIME = Duration.ofSeconds(45);

  static {
    // Java would send a POST again, unasked, whose connection has broken before the answer.
    System.setProperty("sun.net.http.retryPost", "false");
    // Java would keep 5 connections open, and a backup uses more.
    System.setProperty("http.maxConnections", "32");
  }

  /** A host run reads no JSON, and does not wait for Jackson to load. */
  private static final class Json {
    static final ObjectMapper MAPPER =
        new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  }

  private final String base;
  private final Optional<String> token;
  private final String tokenAdvice;
  private final Duration retryTime;
  private final boolean outlastsRestarts;

  private ApiClient(
      String base,
      Optional<String> token,
      String tokenAdvice,
      Duration retryTime,
      boolean outlastsRestarts) {
    this.base = base;
    this.token = token;
    this.tokenAdvice = tokenAdvice;
    this.retryTime = retryTime;
    this.outlastsRestarts = outlastsRestarts;
  }

  public static ApiClient forHost(URI server, Optional<String> token) {
    return of(server, token, "the host's (host.token in serve's data folder)", RETRY_TIME);
  }

  public static ApiClient forSeat(URI server, Optional<String> token) {
    return of(server, token, "the seat's; a token ends when its seat changes hands", RETRY_TIME);
  }

  /** {@code tokenAdvice} says which token would do. */
  static ApiClient of(URI server, Optional<String> token, String tokenAdvice, Duration retryTime) {
    if (!List.of("http", "https").contains(String.valueOf(server.getScheme()))
        || server.getHost() == null
        || server.getUserInfo() != null)
      throw new BadInputException(
          "--server takes a URL such as http://127.0.0.1:8080, with no password in it");
    if (token.isPresent() && !token.get().matches("[!-~]+"))
      throw new BadInputException("TURNLOG_TOKEN may hold only printable ASCII, without blanks");
    return new ApiClient(
        server.toString().replaceFirst("/+$", ""), token, tokenAdvice, retryTime, false);
  }

  /** One that also waits for a service that is away. */
  public ApiClient retryingFor(Duration longest) {
    return new ApiClient(base, token, tokenAdvice, longest, true);
  }

  public static String gamePath(String game) {
    return "/api/games/" + GameId.checked(game);
  }

  public static String encode(String parameter) {
    return URLEncoder.encode(parameter, UTF_8);
  }

  public static <T> T read(JsonNode json, Class<T> type) throws IOException {
    return Json.MAPPER.treeToValue(json, type);
  }

  public GameDescription game(JsonNode json) throws IOException {
    if (!json.has("state")) throw notTurnlog();
    return read(json, GameDescription.class);
  }

  public WebhookDescription webhook(JsonNode json) throws IOException {
    return read(json, WebhookDescription.class);
  }

  public JsonNode get(String path) throws IOException {
    return send("GET", path, null);
  }

  /**
   * Every item of a list that comes a page at a time. {@code path} ends where a parameter can
   * follow.
   */
  public ArrayNode getAll(String path, String items) throws IOException {
    ArrayNode all = Json.MAPPER.createArrayNode();
    for (String after = ""; after != null; ) {
      JsonNode page = get(path + "limit=500&after=" + encode(after));
      page.path(items).forEach(all::add);
      after = page.path("next").textValue();
    }
    return all;
  }

  /**
   * A body of bytes is sent as an Avro container, and any other as JSON. Headers come as name and
   * value.
   */
  public JsonNode send(String method, String path, @Nullable Object body, String... headers)
      throws IOException {
    try {
      return Json.MAPPER.readTree(bytesOf(exchange(0, method, path, body, headers)));
    } catch (JsonProcessingException e) {
      throw notTurnlog();
    }
  }

  public byte[] getBytes(String path) throws IOException {
    return bytesOf(exchange(0, "GET", path, null));
  }

  /** Empty if the service has no such thing. */
  public Optional<byte[]> find(String path) throws IOException {
    HttpURLConnection answer = exchange(404, "GET", path, null);
    return answer.getResponseCode() == 404 ? Optional.empty() : Optional.of(bytesOf(answer));
  }

  /** For a long answer, which the caller closes. Empty for "304 Not Modified". */
  public Optional<InputStream> open(String path, String... headers) throws IOException {
    HttpURLConnection answer = exchange(304, "GET", path, null, headers);
    return answer.getResponseCode() == 304
        ? Optional.empty()
        : Optional.of(answer.getInputStream());
  }

  /** What to throw if the connection fails, or the stream that {@link #open} gave breaks off. */
  public ServiceUnreachableException brokenOff(IOException cause) {
    return new ServiceUnreachableException(
        "cannot reach %s (%s); it is safe to run this again"
            .formatted(base, requireNonNullElse(cause.getMessage(), "no connection")),
        cause);
  }

  /** Without the token. */
  @Override
  public String toString() {
    return base;
  }

  BadInputException notTurnlog() {
    return new BadInputException(base + ": not a turnlog service");
  }

  byte[] bytesOf(HttpURLConnection answer) throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    copy(answer, body);
    return body.toByteArray();
  }

  /** Keeps a broken connection apart from a full disk. */
  void copy(HttpURLConnection answer, OutputStream to) throws IOException {
    byte[] buffer = new byte[1 << 16];
    try (InputStream from = answer.getInputStream()) {
      for (int count = read(from, buffer); count >= 0; count = read(from, buffer))
        to.write(buffer, 0, count);
    }
  }

  /** {@code expected} is a status besides success that is no failure; 0 for none. */
  HttpURLConnection exchange(
      int expected, String method, String path, @Nullable Object body, String... headers)
      throws IOException {
    long end = System.nanoTime() + retryTime.toNanos();
    for (; ; pause()) {
      boolean mayRetry = end - System.nanoTime() > 0;
      HttpURLConnection answer;
      int status;
      try {
        answer = request(method, path, body, headers);
        status = answer.getResponseCode();
      } catch (IOException e) {
        if (outlastsRestarts && mayRetry) continue;
        throw brokenOff(e);
      }
      if (status / 100 == 2 || status == expected) return answer;
      String detail = detailOf(answer);
      if (!mayRetry || !(status == 503 || status == 429 || (outlastsRestarts && status == 502)))
        fail(status, detail);
    }
  }

  private HttpURLConnection request(
      String method, String path, @Nullable Object body, String... headers) throws IOException {
    HttpURLConnection http = (HttpURLConnection) URI.create(base + path).toURL().openConnection();
    http.setConnectTimeout(CONNECT_MILLIS);
    http.setReadTimeout(READ_MILLIS);
    http.setInstanceFollowRedirects(false);
    http.setRequestMethod(method);
    http.setRequestProperty("Accept", "*/*");
    if (token.isPresent()) http.setRequestProperty("Authorization", "Bearer " + token.get());
    for (int i = 0; i < headers.length; i += 2) http.setRequestProperty(headers[i], headers[i + 1]);
    if (body != null || method.equals("POST")) {
      http.setDoOutput(true);
      http.setRequestProperty(
          "Content-Type", body instanceof byte[] ? JournalFile.MEDIA_TYPE : "application/json");
      OutputStream out = http.getOutputStream();
      if (body != null)
        out.write(
            body instanceof byte[] container ? container : Json.MAPPER.writeValueAsBytes(body));
    }
    return http;
  }

  private void fail(int status, String detail) throws IOException {
    if (status == 401 || status == 403)
      throw new TokenRefusedException(
          "%s: %s; set TURNLOG_TOKEN to %s"
              .formatted(
                  base,
                  token.isEmpty()
                      ? "a token is needed"
                      : "the token is refused" + (status == 403 ? detail : ""),
                  tokenAdvice));
    String answer = base + " answered " + status + detail;
    if (status >= 500 || status == 429)
      throw new ServiceUnreachableException(answer + "; it is safe to run this again", null);
    throw new BadInputException(answer);
  }

  private int read(InputStream from, byte[] buffer) throws ServiceUnreachableException {
    try {
      return from.read(buffer);
    } catch (IOException e) {
      throw brokenOff(e);
    }
  }

  private static String detailOf(HttpURLConnection answer) {
    try (InputStream problem = answer.getErrorStream()) {
      return problem == null
          ? ""
          : ": "
              + Json.MAPPER
                  .readTree(problem.readNBytes(1 << 16))
                  .path("detail")
                  .asText("no reason given");
    } catch (IOException notJson) {
      return "";
    }
  }

  private static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(500);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
