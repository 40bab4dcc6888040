package dev.turnlog.processor.cactus;

import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Ownership;
import dev.turnlog.schemas.cactus.Planting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The 500 planets: who owned each when last recorded, and what grows there. Immutable. */
final class Garden {
  static final Garden BARE = new Garden(new byte[Cactus.PLANETS], new Planting[Cactus.PLANETS]);

  private final byte[] owners;
  private final @Nullable Planting[] plantings;
  private volatile byte @Nullable [] encoded;

  private Garden(byte[] owners, @Nullable Planting[] plantings) {
    this.owners = owners;
    this.plantings = plantings;
  }

  static Garden of(List<Integer> owners, List<Planting> plantings) {
    Garden garden = new Garden(new byte[Cactus.PLANETS], new Planting[Cactus.PLANETS]);
    for (int i = 0; i < Cactus.PLANETS; i++) garden.owners[i] = owners.get(i).byteValue();
    for (Planting planting : plantings) garden.plantings[planting.planet() - 1] = planting;
    return garden;
  }

  int owner(int planet) {
    return owners[planet - 1];
  }

  List<Integer> owners() {
    List<Integer> all = new ArrayList<>(owners.length);
    for (int owner : owners) all.add(owner);
    return all;
  }

  Optional<Planting> at(int planet) {
    return Optional.ofNullable(plantings[planet - 1]);
  }

  /** By rising planet id. */
  List<Planting> plantings() {
    List<Planting> all = new ArrayList<>();
    for (Planting planting : plantings) {
      if (planting != null) all.add(planting);
    }
    return all;
  }

  /** How many of a player's plantings stand on other planets than this one. */
  int builtElsewhere(int player, int planet) {
    int count = 0;
    for (Planting planting : plantings) {
      if (planting != null && planting.builder() == player && planting.planet() != planet) count++;
    }
    return count;
  }

  /** Kept, since the state is stored after each command and no command changes the garden. */
  byte[] encoded() {
    byte[] bytes = encoded;
    if (bytes == null) {
      bytes = StateLayout.GARDEN.encode(this);
      encoded = bytes;
    }
    return bytes;
  }

  Garden planted(Planting planting) {
    return with(planting.planet(), planting);
  }

  Garden cutDown(int planet) {
    return planted(new Planting(planet, at(planet).orElseThrow().builder(), true));
  }

  Garden cleared(int planet) {
    return with(planet, null);
  }

  Garden ownedAs(List<Ownership> changes) {
    byte[] next = owners.clone();
    for (Ownership change : changes) next[change.planet() - 1] = (byte) change.owner();
    return new Garden(next, plantings);
  }

  private Garden with(int planet, @Nullable Planting planting) {
    @Nullable Planting[] next = plantings.clone();
    next[planet - 1] = planting;
    return new Garden(owners, next);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Garden that
        && Arrays.equals(owners, that.owners)
        && Arrays.equals(plantings, that.plantings);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(owners) + Arrays.hashCode(plantings);
  }
}
