package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Star;

/** Where the planets are and what they are called: xyplan.dat and planet.nm. */
record StarChart(HostFile map, HostFile names) {
  private static final int POSITION_BYTES = 6;
  private static final int NAME_BYTES = 20;

  int mapped() {
    return Math.min(Cactus.PLANETS, map.size() / POSITION_BYTES);
  }

  int named() {
    return names.size() / NAME_BYTES;
  }

  int x(int planet) {
    return map.needs(planet * POSITION_BYTES).word((planet - 1) * POSITION_BYTES);
  }

  int y(int planet) {
    return map.needs(planet * POSITION_BYTES).word((planet - 1) * POSITION_BYTES + 2);
  }

  Star star(int planet) {
    return new Star(
        planet,
        names.needs(planet * NAME_BYTES).text((planet - 1) * NAME_BYTES, NAME_BYTES),
        x(planet),
        y(planet));
  }

  /** Throws unless the map has at least one planet. */
  StarChart notEmpty() {
    map.needs(POSITION_BYTES);
    return this;
  }
}
