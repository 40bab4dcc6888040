package dev.turnlog.deploy.plugin;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.FileErrors;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The installed games: those of the class path, and then those of the plug-ins' jars.
 *
 * @param refusals for each jar that is left out, its path and why
 */
public record Plugins(List<Installed> installed, List<String> refusals) {
  /** Those of the installation's plugins/, and of the folder that TURNLOG_PLUGINS names. */
  public static final Plugins INSTALLED = in(folders());

  /** {@code jar} is null for a game on the class path. */
  public record Installed(GamePlugin game, @Nullable Path jar) {
    public String origin() {
      return jar == null ? "built in" : jar.toString();
    }
  }

  /** Of two jars with the same game, the one that comes first by folder and name is taken. */
  static Plugins in(List<Path> folders) {
    List<Installed> installed = new ArrayList<>();
    for (GamePlugin game : ServiceLoader.load(GamePlugin.class, GamePlugin.class.getClassLoader()))
      installed.add(new Installed(game, null));
    List<String> refusals = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (Path folder : folders) {
      try {
        if (!seen.add(folder.toRealPath())) continue;
        for (Path jar : PluginJar.allIn(folder)) {
          try {
            installed.add(new Installed(PluginJar.open(jar, installed), jar));
          } catch (BadInputException e) {
            refusals.add(jar + " is refused: " + e.getMessage());
          }
        }
      } catch (IOException e) {
        refusals.add("no plug-ins are read from " + FileErrors.describe(e));
      }
    }
    return new Plugins(List.copyOf(installed), List.copyOf(refusals));
  }

  public Plugins builtIn() {
    return new Plugins(installed.stream().filter(one -> one.jar() == null).toList(), List.of());
  }

  public List<GamePlugin> games() {
    List<GamePlugin> games = new ArrayList<>();
    for (Installed one : installed) games.add(one.game());
    return games;
  }

  /** The games whose turns turnlog closes itself. */
  public List<GamePlugin> hosted() {
    return games().stream().filter(game -> game.hostProgram().isEmpty()).toList();
  }

  public Optional<GamePlugin> hosted(String ruleset) {
    return hosted().stream().filter(game -> game.ruleset().equals(ruleset)).findFirst();
  }

  /** That part of each game that has it. */
  public <T> List<T> each(Function<GamePlugin, Optional<T>> part) {
    return games().stream().flatMap(game -> part.apply(game).stream()).toList();
  }

  /** The launcher turns them off for a host run, which needs none and would wait for them. */
  private static List<Path> folders() {
    List<Path> folders = new ArrayList<>();
    if ("off".equals(System.getProperty("turnlog.plugins"))) return folders;
    URL own = Plugins.class.getProtectionDomain().getCodeSource().getLocation();
    Path beside = Path.of(URI.create(own.toString())).resolveSibling("../plugins").normalize();
    if (Files.isDirectory(beside)) folders.add(beside);
    String named = System.getenv().getOrDefault("TURNLOG_PLUGINS", "");
    if (!named.isBlank()) folders.add(Path.of(named));
    return folders;
  }
}
