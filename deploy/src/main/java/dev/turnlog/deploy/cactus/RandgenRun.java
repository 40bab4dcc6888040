package dev.turnlog.deploy.cactus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.ingest.vgap.Holdings;
import dev.turnlog.ingest.vgap.PlayerDirectory;
import dev.turnlog.projections.randgen.Advisor;
import dev.turnlog.projections.randgen.IniUpdate;
import dev.turnlog.projections.randgen.LineChange;
import dev.turnlog.projections.randgen.NewIni;
import dev.turnlog.projections.randgen.Pcc2Script;
import dev.turnlog.projections.randgen.PlanetAdvice;
import dev.turnlog.projections.randgen.RandmaxFile;
import dev.turnlog.projections.randgen.RateOverrides;
import dev.turnlog.projections.randgen.Rewrite;
import dev.turnlog.projections.randgen.RunResult;
import dev.turnlog.projections.randgen.Tuning;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Reads the planets, takes advice, and only then writes.
 *
 * @param player empty for everyone who has files in the directory
 * @param startAnew whether to disregard the randmax.ini that is there
 * @param script where to write a script for PCC2 in place of randmax.ini
 */
record RandgenRun(
    OptionalInt player,
    Tuning tuning,
    RateOverrides rates,
    Rewrite rewrite,
    boolean startAnew,
    Optional<Path> script) {

  RunResult in(Path directory, Charset charset, boolean dryRun, Consumer<String> warn)
      throws IOException {
    if (dryRun) return run(new Folder(directory, charset), true, warn);
    try (DirectoryLock unused = DirectoryLock.acquire(directory)) {
      return run(new Folder(directory, charset), false, warn);
    }
  }

  private RunResult run(Folder game, boolean dryRun, Consumer<String> warn) throws IOException {
    PlayerDirectory files = new PlayerDirectory(game, warn);
    List<Holdings> holdings =
        player.isPresent() ? List.of(files.holdingsOf(player.getAsInt())) : files.allHoldings();
    Galaxy galaxy = rates.applyTo(files.galaxy());
    List<RunResult.Player> players = advise(galaxy, holdings);
    List<PlanetAdvice> planets = players.stream().flatMap(p -> p.planets().stream()).toList();

    if (script.isPresent()) {
      boolean changed = write(script.get(), Pcc2Script.of(planets), dryRun);
      return new RunResult(
          script.get().toString(),
          dryRun,
          true,
          changed,
          galaxy.host(),
          players,
          planets.stream().map(LineChange::added).toList());
    }

    RandmaxFile ini = new RandmaxFile(game);
    Optional<SavedText> old = startAnew ? Optional.empty() : ini.text();
    IniUpdate update =
        old.map(saved -> IniUpdate.of(saved.body(), planets, rewrite))
            .orElseGet(
                () ->
                    new IniUpdate(
                        NewIni.text(
                            galaxy, holdings.stream().map(Holdings::player).toList(), planets),
                        planets.stream().map(LineChange::added).toList()));
    byte[] content =
        old.map(saved -> saved.encode(update.text()))
            .orElseGet(() -> update.text().getBytes(US_ASCII));
    boolean changed = !ini.holds(content);
    if (changed && !dryRun) ini.replace(content);
    return new RunResult(
        ini.path().toString(),
        dryRun,
        old.isEmpty(),
        changed,
        galaxy.host(),
        players,
        update.changes());
  }

  /** Returns whether the content is new. A slip of the pen must not replace a game file. */
  private static boolean write(Path file, byte[] script, boolean dryRun) throws IOException {
    byte[] old = Files.exists(file) ? Folder.readAtMost(file, 1) : new byte[0];
    if (old.length > 0 && !Pcc2Script.isOne(old))
      throw new BadInputException(
          file + ": it is no script of turnlog's, so it is not replaced; name another file");
    if (!dryRun) AtomicFile.write(file, script);
    return !Arrays.equals(old, script);
  }

  private List<RunResult.Player> advise(Galaxy galaxy, List<Holdings> everyone) {
    Map<Integer, Integer> playerByPlanet = claims(everyone);
    List<RunResult.Player> players = new ArrayList<>();
    for (Holdings holdings : everyone) {
      Advisor advisor = new Advisor(galaxy, holdings.player(), tuning);
      List<PlanetAdvice> planets =
          holdings.planets().stream()
              .filter(
                  planet -> Objects.equals(playerByPlanet.get(planet.planet()), holdings.player()))
              .map(advisor::advise)
              .toList();
      players.add(new RunResult.Player(holdings.player(), holdings.file().toString(), planets));
    }
    return players;
  }

  /**
   * A planet has one line, though several players may list it: its owner's, or else the first's.
   */
  private static Map<Integer, Integer> claims(List<Holdings> everyone) {
    Map<Integer, Integer> owners = new HashMap<>();
    Map<Integer, Integer> visitors = new HashMap<>();
    for (Holdings holdings : everyone) {
      for (Colony planet : holdings.planets()) {
        Map<Integer, Integer> claims = planet.owner() == holdings.player() ? owners : visitors;
        claims.putIfAbsent(planet.planet(), holdings.player());
      }
    }
    visitors.forEach(owners::putIfAbsent);
    return owners;
  }
}
