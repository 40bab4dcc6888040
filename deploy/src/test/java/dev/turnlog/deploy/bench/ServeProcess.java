package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.Http;
import dev.turnlog.deploy.PostOffice;
import dev.turnlog.deploy.node.Backend;
import dev.turnlog.deploy.node.embedded.Ports;
import dev.turnlog.projections.access.Secrets;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The embedded service as a site runs it: from the launcher, in a process of its own. */
final class ServeProcess implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final String token = Secrets.newToken();
  private final int port = Ports.preferring(0);
  private final Path launcher;
  private final Path folder;
  private final List<String> options;
  private Process process;

  ServeProcess(Path launcher, Path folder) throws IOException, InterruptedException {
    this(launcher, folder, List.of());
  }

  ServeProcess(Path launcher, Path folder, List<String> options)
      throws IOException, InterruptedException {
    this.options = options;
    this.launcher = launcher;
    this.folder = Files.createDirectories(folder);
    start();
    awaitArchive();
  }

  /** Returns once the service is ready. */
  void start() throws IOException, InterruptedException {
    Path log = folder.resolve("serve.log");
    process =
        turnlog(
                Stream.concat(
                    Stream.of(
                        "serve",
                        "--data",
                        folder.resolve("data").toString(),
                        "--port",
                        String.valueOf(port)),
                    options.stream()))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    while (send("GET", "/health", "").handle((ok, failure) -> failure != null).join()) {
      if (process.waitFor(50, TimeUnit.MILLISECONDS))
        throw new IllegalStateException("serve did not start: " + Files.readString(log));
    }
  }

  Backend backend() throws IOException {
    Path login = folder.resolve("data/kafka-login.properties");
    Properties settings = new Properties();
    if (!Files.exists(login)) { // the release's broker is open to all
      settings.load(new StringReader(Files.readString(folder.resolve("data/turnlog.properties"))));
      return new Backend(
          Ports.LOOPBACK + ":" + settings.getProperty("kafka.port"),
          URI.create("http://" + Ports.LOOPBACK + ":" + settings.getProperty("registry.port")),
          Map.of());
    }
    settings.load(new StringReader(Files.readString(login)));
    return Backend.outside(
        settings.getProperty("bootstrap.servers"), Optional.empty(), Optional.of(login));
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** Stops it as a service manager does. */
  void stop() {
    process.destroy();
    process.onExit().join();
  }

  /** For one that has stopped. */
  double secondsToStart() throws IOException, InterruptedException {
    long start = System.nanoTime();
    start();
    return Timing.millisSince(start) / 1000;
  }

  /** Until it has published and compacted what it was given, and uses under half a core. */
  void awaitRest() throws InterruptedException {
    Duration before;
    do {
      before = cpuTime();
      Thread.sleep(1000);
    } while (cpuTime().minus(before).toMillis() > 500);
  }

  /**
   * Stands still while another site is measured, which even an idle one would slow. That must take
   * well under the 10 s after which Kafka gives up on a client.
   */
  <T> T frozenDuring(Callable<T> work) throws Exception {
    signal("STOP");
    try {
      return work.call();
    } finally {
      signal("CONT");
      Thread.sleep(300);
    }
  }

  private void signal(String name) throws IOException, InterruptedException {
    Timing.millisToRun(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()));
  }

  Http host() {
    return new Http(URI.create(url()), token);
  }

  /** A turnlog command that works on this service. */
  ProcessBuilder client(String... arguments) {
    return turnlog(Stream.concat(Stream.of(arguments), Stream.of("--server", url())));
  }

  CompletableFuture<String> command(int game, int player, int turn, String text) {
    return send(
        "POST",
        "/api/games/game-" + game + "/commands",
        "{\"player\":%s,\"turn\":%s,\"text\":\"%s\"}".formatted(player, turn, text));
  }

  /** Completes with the body of a successful answer. */
  CompletableFuture<String> send(String method, String path, String json) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url() + path))
            .header("Authorization", "Bearer " + token)
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(json))
            .build();
    return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .thenApply(
            answer -> {
              if (answer.statusCode() / 100 != 2)
                throw new IllegalStateException(path + " answered " + answer.body());
              return answer.body();
            });
  }

  /** Waits until the projections show that these games have had that many turns. */
  void awaitTurns(int firstGame, int games, int turns) throws IOException, InterruptedException {
    for (int game = firstGame + games - 1; game >= firstGame; ) {
      String summary =
          send("GET", "/api/games/game-" + game, "").exceptionally(notYet -> "").join();
      if (summary.contains("\"openTurn\":" + (turns + 1) + ",")) {
        game--;
      } else if (process.waitFor(30, TimeUnit.MILLISECONDS)) {
        throw new IOException("serve has died");
      }
    }
  }

  /** The most that was ever resident. */
  long peakMegabytes() throws IOException {
    return linuxCount("status", "VmHWM") / 1024;
  }

  long bytesWrittenToDisk() throws IOException {
    return linuxCount("io", "write_bytes");
  }

  Duration cpuTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** An installation's first site has its class-data archive made beside it. */
  private void awaitArchive() throws IOException, InterruptedException {
    for (; ; Thread.sleep(500))
      try (Stream<Path> files = Files.list(launcher.getParent().resolveSibling("lib"))) {
        if (files.noneMatch(file -> file.toString().contains(".jsa." + process.pid()))) return;
      }
  }

  private long linuxCount(String file, String name) throws IOException {
    return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), file)).stream()
        .filter(line -> line.startsWith(name))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public String toString() {
    return launcher.toString();
  }

  @Override
  public void close() {
    kill();
  }

  private String url() {
    return "http://" + Ports.LOOPBACK + ":" + port;
  }

  private ProcessBuilder turnlog(Stream<String> arguments) {
    ProcessBuilder command =
        new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments).toList());
    command.environment().put("TURNLOG_TOKEN", token);
    command.environment().put("TURNLOG_IMAP_PASSWORD", PostOffice.PASSWORD);
    return command;
  }
}
