package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.cactus.SampleDirectory;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.cli.Main;
import dev.turnlog.deploy.terminal.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whole {@code turnlog host} and {@code audit} processes, against a JVM that does nothing. */
final class HostBench {
  private static final int RUNS = 31;
  private static final int SHORT_GAME = 10;

  private HostBench() {}

  static List<Figure> run(Builds builds, Path scratch) throws Exception {
    Path ours = afterOneTurn(builds.current(), scratch.resolve("ours"));
    Path released = afterOneTurn(builds.release(), scratch.resolve("released"));
    Path old = inTurn(300, scratch.resolve("old"));
    Path journal = Files.write(scratch.resolve("short.avro"), Workload.journal(SHORT_GAME));
    List<String> emptyJvm = emptyJvm(scratch);
    double[] millis =
        Timing.mediansInTurn(
            1,
            RUNS,
            List.of(
                round -> Timing.millisToRun(new ProcessBuilder(emptyJvm)),
                round -> millisOf(builds.current(), "host", "-i", copyOf(ours)),
                round -> millisOf(builds.release(), "host", "-i", copyOf(released)),
                round -> millisOf(builds.current(), "host", "-i", copyOf(old)),
                round -> millisOf(builds.current(), "audit", journal.toString()),
                round -> millisOf(builds.release(), "audit", journal.toString())));
    return List.of(
        againstEmptyJvm("Cold host run, turn 2", 5, millis[1], millis[2], millis[0]),
        new Comparison(millis[3], millis[1])
            .to("turn 2", "Cold host run, turn 300", "%.0f ms", 1.25),
        againstEmptyJvm(
            "Cold audit of " + SHORT_GAME + " turns", 7, millis[4], millis[5], millis[0]));
  }

  /** A long journal, which Java's optimising compiler has time for. */
  static List<Figure> longAudit(Builds builds, Path scratch) throws Exception {
    String journal = Files.write(scratch.resolve("long.avro"), Workload.journal(5000)).toString();
    return List.of(
        Comparison.ofMedians(
                1,
                7,
                round -> millisOf(builds.current(), "audit", journal) / 1000,
                round -> millisOf(builds.release(), "audit", journal) / 1000)
            .toRelease("Audit of 5,000 turns", "%.1f s", 1.1));
  }

  private static Figure againstEmptyJvm(
      String measure, int limit, double ours, double release, double empty) {
    return Figure.of(
        measure,
        limit + " times the empty JVM",
        ours <= limit * empty,
        "%.0f ms; the release %.0f ms; empty JVM %.0f ms; %.1f and %.1f times that",
        ours,
        release,
        empty,
        ours / empty,
        release / empty);
  }

  /** As for a real host, a game's first turns leave the class-data archive. */
  private static Path afterOneTurn(Path launcher, Path directory) throws Exception {
    try (DirectoryStream<Path> archives =
        Files.newDirectoryStream(launcher.getParent().resolveSibling("lib"), "host-*.jsa*")) {
      for (Path archive : archives) Files.delete(archive);
    }
    SampleGame game = Workload.game(0);
    SampleDirectory.write(directory, game.galaxy(), game.nextTurn());
    millisOf(launcher, "host", "-i", directory.toString());
    SampleDirectory.write(directory, game.galaxy(), game.nextTurn());
    return directory;
  }

  private static Path inTurn(int open, Path directory) throws IOException {
    SampleGame game = Workload.game(0);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    for (int turn = 1; turn < open; turn++) {
      SampleDirectory.write(directory, game.galaxy(), game.nextTurn());
      if (Main.run(new Console(nowhere, nowhere, Map.of(), false), "host", directory.toString())
          != 0) throw new IllegalStateException("turn " + turn + " was not scored");
    }
    SampleDirectory.write(directory, game.galaxy(), game.nextTurn());
    return directory;
  }

  private static List<String> emptyJvm(Path scratch) throws Exception {
    Path tools = Path.of(System.getProperty("java.home"), "bin");
    Path source =
        Files.writeString(
            scratch.resolve("Empty.java"),
            "class Empty { public static void main(String[] args) {} }");
    millisOf(tools.resolve("javac"), source.toString());
    return List.of(
        tools.resolve("java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        scratch.toString(),
        "Empty");
  }

  private static String copyOf(Path directory) throws IOException {
    Path copy = Files.createTempDirectory(directory.getParent(), "run");
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
      for (Path file : files) Files.copy(file, copy.resolve(file.getFileName()));
    }
    return copy.toString();
  }

  private static double millisOf(Path program, String... arguments) throws Exception {
    return Timing.millisToRun(
        new ProcessBuilder(
            Stream.concat(Stream.of(program.toString()), Stream.of(arguments)).toList()));
  }
}
