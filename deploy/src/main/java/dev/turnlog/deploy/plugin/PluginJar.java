package dev.turnlog.deploy.plugin;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/** Loads a plug-in. Each has a class loader of its own, so two may bring the same library. */
final class PluginJar {
  private static final String SERVICE = "META-INF/services/" + GamePlugin.class.getName();

  private PluginJar() {}

  /** By name, and without the hidden files that some systems leave beside them. */
  static SortedSet<Path> allIn(Path folder) throws IOException {
    SortedSet<Path> jars = new TreeSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith(".")) jars.add(file);
      }
    }
    return jars;
  }

  /** Throws {@link BadInputException} unless it holds one sound game with a name of its own. */
  static GamePlugin open(Path jar, List<Plugins.Installed> others) {
    try {
      requireWhole(jar);
      GamePlugin game = gameIn(jar);
      for (Plugins.Installed other : others)
        if (other.game().ruleset().equals(game.ruleset()))
          throw new BadInputException(
              "the name %s is taken (%s)".formatted(game.ruleset(), other.origin()));
      if (game.hostProgram().isPresent() || game.stateFiles().isPresent())
        throw new BadInputException("only a built-in game can have a host program");
      Soundness.require(game);
      return game;
    } catch (IOException e) {
      throw new BadInputException("it cannot be read as a jar: " + e.getMessage(), e);
    } catch (BadInputException e) {
      throw e;
    } catch (UnsupportedClassVersionError e) {
      throw new BadInputException("it was compiled for a newer Java than this one", e);
    } catch (RuntimeException
        | ServiceConfigurationError
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      throw new BadInputException(
          "its code fails, or was built for another turnlog: "
              + Text.cut(rootOf(e).toString(), Limits.REASON_CHARS),
          e);
    }
  }

  private static Throwable rootOf(Throwable failure) {
    return failure.getCause() == null ? failure : rootOf(failure.getCause());
  }

  /** A class loader would pass over damage in silence, or meet it in the middle of a game. */
  private static void requireWhole(Path jar) throws IOException {
    try (ZipFile index = new ZipFile(jar.toFile());
        ZipInputStream entries = new ZipInputStream(Files.newInputStream(jar))) {
      if (index.getEntry(SERVICE) == null) throw new BadInputException("it has no " + SERVICE);
      while (entries.getNextEntry() != null) entries.closeEntry(); // which checks its CRC
    }
  }

  private static GamePlugin gameIn(Path jar) throws IOException {
    ClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, GamePlugin.class.getClassLoader());
    List<ServiceLoader.Provider<GamePlugin>> own =
        ServiceLoader.load(GamePlugin.class, loader).stream()
            .filter(provider -> provider.type().getClassLoader() == loader)
            .toList();
    if (own.size() != 1)
      throw new BadInputException(
          "its %s must name one class of its own, and names %s".formatted(SERVICE, own.size()));
    return own.get(0).get();
  }
}
