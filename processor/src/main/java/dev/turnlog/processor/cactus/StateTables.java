package dev.turnlog.processor.cactus;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Planting;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cactus game's state, for an auditor. */
final class StateTables {
  record Empire(int player, int score, boolean votesToEnd, int planets) {}

  record Planet(int planet, int owner, String grows, @Nullable Integer builder) {}

  record Queued(int player, String text) {}

  private StateTables() {}

  static List<Ruleset.Table> of(CactusState state) {
    Garden garden = state.garden();
    List<Integer> owners = garden.owners();
    return List.of(
        new Ruleset.Table(
            "settings",
            Stream.of(CactusOption.values())
                .map(option -> new Setting(option.spelling(), option.textIn(state.settings())))
                .toList()),
        new Ruleset.Table(
            "players",
            IntStream.rangeClosed(1, Cactus.PLAYERS)
                .mapToObj(
                    player ->
                        new Empire(
                            player,
                            state.players().score(player),
                            state.players().votesYes(player),
                            Collections.frequency(owners, player)))
                .toList()),
        new Ruleset.Table(
            "planets",
            IntStream.rangeClosed(1, Cactus.PLANETS)
                .filter(
                    planet ->
                        garden.owner(planet) != Cactus.NOBODY || garden.at(planet).isPresent())
                .mapToObj(
                    planet ->
                        new Planet(
                            planet,
                            garden.owner(planet),
                            garden
                                .at(planet)
                                .map(planting -> planting.stump() ? "stump" : "cactus")
                                .orElse(""),
                            garden.at(planet).map(Planting::builder).orElse(null)))
                .toList()),
        new Ruleset.Table(
            "queued",
            state.queue().stream().map(line -> new Queued(line.player(), line.text())).toList()));
  }
}
