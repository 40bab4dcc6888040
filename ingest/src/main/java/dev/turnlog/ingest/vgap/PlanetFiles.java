package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.Star;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The planets that exist, from pdata.hst, bdata.hst, xyplan.dat and planet.nm. */
record PlanetFiles(List<Star> stars, List<Colony> colonies) {

  private static final int BASE_BYTES = 156;

  static PlanetFiles read(Folder game, Folder root, HostConfig config) throws IOException {
    HostFile pdata = HostFile.read("pdata.hst", game);
    StarChart chart =
        new StarChart(
            HostFile.read("xyplan.dat", game, root), HostFile.read("planet.nm", game, root));
    // Only the map may say that there are fewer than 500: in pdata.hst a lost tail looks like a
    // massacre.
    int mapped = chart.notEmpty().mapped();
    pdata.needs(PlanetRecord.HOST_HEADER_BYTES + mapped * PlanetRecord.BYTES);
    HostFile bases =
        HostFile.read("bdata.hst", game)
            .needs(PlanetRecord.HOST_HEADER_BYTES + mapped * BASE_BYTES);

    List<Star> stars = new ArrayList<>();
    List<Colony> colonies = new ArrayList<>();
    int stored =
        Math.min(
            Cactus.PLANETS, (pdata.size() - PlanetRecord.HOST_HEADER_BYTES) / PlanetRecord.BYTES);
    for (int i = 0; i < stored; i++) {
      PlanetRecord planet = PlanetRecord.inHostFile(pdata, i);
      if (planet.id() == 0) continue;
      int id = i + 1;
      if (!config.area().contains(chart.x(id), chart.y(id))) continue;
      stars.add(chart.star(id));
      if (planet.owner() == Cactus.NOBODY) continue;
      if (!Cactus.isPlayer(planet.owner()))
        throw pdata.damaged(
            "planet " + id + " belongs to player " + planet.owner() + ", who cannot exist");
      boolean starbase =
          bases.word(PlanetRecord.HOST_HEADER_BYTES + i * BASE_BYTES + 2) != Cactus.NOBODY;
      colonies.add(
          new Colony(
              id, planet.owner(), starbase, planet.asksForConfiguration(), planet.economy()));
    }
    return new PlanetFiles(stars, colonies);
  }
}
