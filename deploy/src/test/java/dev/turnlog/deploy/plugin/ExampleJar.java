package dev.turnlog.deploy.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.cli.Main;
import dev.turnlog.schemas.journal.GameFormats;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs the example plug-in, which is compiled with the tests, as its own build would. */
final class ExampleJar {
  static final String SERVICE = "META-INF/services/" + GamePlugin.class.getName();
  static final String FROZEN = GameFormats.resourceOf("undercut", 1);

  /** turnlog without the tests' classes, so that only a jar can give it the example. */
  static final String CLASS_PATH =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(part -> !part.endsWith("test-classes"))
          .collect(Collectors.joining(File.pathSeparator));

  private ExampleJar() {}

  static Path write(Path jar) throws IOException {
    return write(jar, files -> {});
  }

  static Path write(Path jar, Consumer<Map<String, byte[]>> change) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    add(Path.of("target/test-classes"), "org/example", files);
    add(Path.of("examples/undercut/src/main/resources"), "", files);
    change.accept(files);
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return jar;
  }

  static Consumer<Map<String, byte[]>> naming(Class<? extends GamePlugin> game) {
    return files -> files.put(SERVICE, game.getName().getBytes(UTF_8));
  }

  /** In the classes' constants and in the frozen schema alike. */
  static Consumer<Map<String, byte[]>> replacing(String text, String other) {
    return files ->
        files.replaceAll(
            (name, bytes) ->
                new String(bytes, ISO_8859_1).replace(text, other).getBytes(ISO_8859_1));
  }

  /** turnlog in a process of its own, with the plug-ins of one folder. */
  static ProcessBuilder turnlog(Path plugins, Path log, Object... args) {
    ProcessBuilder process = Cli.process(CLASS_PATH, log, Main.class, args);
    process.environment().put("TURNLOG_PLUGINS", plugins.toString());
    return process;
  }

  /** What it prints as an error is in {@code out} too. */
  static Cli run(Path plugins, String typed, Object... args) throws Exception {
    Path log = Files.createTempFile(plugins.getParent(), "turnlog", ".log");
    Process process = turnlog(plugins, log, args).start();
    try (OutputStream keyboard = process.getOutputStream()) {
      keyboard.write(typed.getBytes(UTF_8));
    }
    return new Cli(process.waitFor(), Files.readString(log), "");
  }

  private static void add(Path root, String folder, Map<String, byte[]> files) throws IOException {
    try (Stream<Path> all = Files.walk(root.resolve(folder))) {
      for (Path file : all.filter(Files::isRegularFile).toList())
        files.put(root.relativize(file).toString(), Files.readAllBytes(file));
    }
  }
}
