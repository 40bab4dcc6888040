package dev.turnlog.processor.zerox;

import dev.turnlog.processor.engine.Option;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.zerox.SizeRange;
import dev.turnlog.schemas.zerox.WorldSettings;
import dev.turnlog.schemas.zerox.Zerox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a game's settings, which have the names of the original's tournament files. */
public final class WorldOptions {
  private static final int MOST_TICKS = 10_000;
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9}) *\\.\\. *(\\d{1,9})");
  private static final Pattern RATIO = Pattern.compile("1(?:\\.0)? */ *(\\d{1,3})(?:\\.0)?");

  /** What one of the original's tournaments sets. Tournament 9 is short, and must grow faster. */
  private record Preset(
      int agents, int seconds, int timeUnit, int ticksPerUnit, int size, int growth) {}

  private static final Preset EIGHTH = new Preset(22, 1800, 30, 10, 8, 10);
  private static final Option<Preset> TOURNAMENT =
      Option.oneOf(
          "tournament",
          "6, 8 or 9",
          Map.of(
              "6",
              new Preset(16, 1800, 12, 4, 7, 10),
              "8",
              EIGHTH,
              "9",
              new Preset(22, 300, 45, 15, 8, 150)));
  private static final Option<Integer> SEASON = Option.number("season", 1, 3);
  private static final Option<Integer> AGENTS = Option.number("agents_per_game", 1, Limits.SEATS);
  private static final Option<Integer> DURATION = Option.number("game_duration", 1, 86_400);
  private static final Option<Integer> TIME_UNIT = Option.number("time_unit", 1, 3600);
  private static final Option<Integer> TICKS =
      new Option<>(
          "action_cost_time_unit_ratio", "a fraction from 1/1 to 1/999", WorldOptions::denominator);
  private static final Option<Integer> SIZE = Option.number("world_size", 3, 32);
  private static final Option<Integer> GROWTH = Option.number("resource_growth", 0, 200);
  private static final Option<SizeRange> RESOURCES = range("resource_size", Field.MOST_RESOURCE);
  private static final Option<SizeRange> POPULATIONS = range("population_size", 10_000);
  private static final Option<Boolean> SPLIT =
      Option.oneOf("split", "yes or no", Map.of("yes", true, "no", false));
  private static final List<Option<?>> IN_PRESET =
      List.of(AGENTS, DURATION, TIME_UNIT, TICKS, SIZE, GROWTH);

  private WorldOptions() {}

  /** Those that a tournament sets have no default of their own. */
  static List<GameOption> described() {
    return List.of(
        TOURNAMENT.described(
            "Tournament of the original game, whose values fill the six options below",
            8,
            "6",
            "8",
            "9"),
        AGENTS.described("Seats (22 in tournament 8)", ""),
        SIZE.described("Fields along each side of the world (8)", ""),
        DURATION.described(
            "Length in simulated seconds (1800). Three make a tick, so 150 is a short game by hand",
            ""),
        TIME_UNIT.described("Simulated seconds in a time unit (30)", ""),
        TICKS.described("Share of a time unit that a tick takes (1/10)", ""),
        GROWTH.described("Percent by which resources grow in a time unit (10)", ""),
        SEASON.described(
            "Season: 1 fights by other tables, and only 2 lets a move check its target",
            2,
            "1",
            "2",
            "3"),
        RESOURCES.described("Resource of a field at the start", "4000..16000"),
        POPULATIONS.described("Size of a population at the start", "40..160"),
        SPLIT.described("Populations may split", "yes", "yes", "no"));
  }

  /**
   * The settings of the tournament that is named, or else of tournament 8, with the other changes.
   * Throws {@link BadInputException} at a bad one.
   */
  public static WorldSettings read(List<Setting> settings) {
    requireWellFormed(settings);
    Preset preset = TOURNAMENT.in(settings, EIGHTH);
    return playable(
        new WorldSettings(
            SEASON.in(settings, 2),
            AGENTS.in(settings, preset.agents()),
            DURATION.in(settings, preset.seconds()),
            TIME_UNIT.in(settings, preset.timeUnit()),
            TICKS.in(settings, preset.ticksPerUnit()),
            SIZE.in(settings, preset.size()),
            RESOURCES.in(settings, new SizeRange(4000, 16_000)),
            POPULATIONS.in(settings, new SizeRange(40, 160)),
            GROWTH.in(settings, preset.growth()),
            SPLIT.in(settings, true)));
  }

  /** The same, but a tournament undoes what the settings before it have changed of its own. */
  static WorldSettings readInOrder(List<Setting> settings) {
    requireWellFormed(settings);
    List<Setting> kept = new ArrayList<>();
    for (Setting setting : settings) {
      if (TOURNAMENT.isSetBy(setting))
        kept.removeIf(earlier -> IN_PRESET.stream().anyMatch(option -> option.isSetBy(earlier)));
      kept.add(setting);
    }
    return read(kept);
  }

  /** The game's length. A tick is the time that one action point takes to pay off. */
  static int ticks(WorldSettings settings) {
    return settings.durationSeconds() * settings.ticksPerTimeUnit() / settings.timeUnitSeconds();
  }

  private static void requireWellFormed(List<Setting> settings) {
    List<Option<?>> all =
        new ArrayList<>(List.of(TOURNAMENT, SEASON, RESOURCES, POPULATIONS, SPLIT));
    all.addAll(IN_PRESET);
    Optional<String> flaw =
        Option.unknownIn(settings, all)
            .map(name -> Text.quote(name) + ": zerox has no such option")
            .or(() -> Option.flawIn(settings, Zerox.RULESET, all));
    if (flaw.isPresent()) throw new BadInputException(flaw.get());
  }

  private static WorldSettings playable(WorldSettings settings) {
    int fields = settings.worldSize() * settings.worldSize();
    if (settings.agents() > fields) {
      throw new BadInputException(
          settings.agents()
              + " agents do not fit on "
              + fields
              + " fields; raise world_size or lower agents_per_game");
    }
    int ticks = ticks(settings);
    if (ticks < 1 || ticks > MOST_TICKS) {
      throw new BadInputException(
          "the game would last "
              + ticks
              + " ticks, and must last 1 to "
              + MOST_TICKS
              + "; change game_duration");
    }
    return settings;
  }

  private static Optional<Integer> denominator(String text) {
    return Optional.of(RATIO.matcher(text))
        .filter(Matcher::matches)
        .map(ratio -> Integer.valueOf(ratio.group(1)))
        .filter(denominator -> denominator > 0);
  }

  private static Option<SizeRange> range(String name, int highest) {
    return new Option<>(
        name,
        "LOW..HIGH, within 1.." + highest,
        text ->
            Optional.of(RANGE.matcher(text))
                .filter(Matcher::matches)
                .map(
                    bounds ->
                        new SizeRange(
                            Integer.parseInt(bounds.group(1)), Integer.parseInt(bounds.group(2))))
                .filter(
                    range ->
                        1 <= range.low()
                            && range.low() <= range.high()
                            && range.high() <= highest));
  }
}
