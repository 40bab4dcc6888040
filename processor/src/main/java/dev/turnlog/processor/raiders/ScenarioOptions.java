package dev.turnlog.processor.raiders;

import dev.turnlog.processor.engine.Option;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.raiders.Raiders;
import dev.turnlog.schemas.raiders.Scenario;
import java.util.List;
import java.util.Optional;

/** The settings of a new game. The defaults are the original's scenario. */
final class ScenarioOptions {
  private static final Option<Integer> SHIPS = number("Ships", 1, 9);
  private static final Option<Integer> COLONIES = number("Colonies", 1, 4);
  private static final Option<Integer> WAVES = number("Waves", 1, 5);
  private static final Option<Integer> WAVE_HOURS = number("WaveHours", 1, 300);

  private static final Scenario ORIGINAL = new Scenario(4, 4, 4, 100);

  private ScenarioOptions() {}

  static List<GameOption> described() {
    return List.of(
        SHIPS.described("Ships in the squadron", ORIGINAL.ships()),
        COLONIES.described("Colonies to defend", ORIGINAL.colonies()),
        WAVES.described("Waves of raiders", ORIGINAL.waves()),
        WAVE_HOURS.described("Hours from one wave to the next", ORIGINAL.waveHours()));
  }

  static Optional<String> flawIn(List<Setting> settings) {
    return Option.flawIn(settings, Raiders.RULESET, List.of(SHIPS, COLONIES, WAVES, WAVE_HOURS));
  }

  static Scenario scenario(List<Setting> settings) {
    return new Scenario(
        SHIPS.in(settings, ORIGINAL.ships()),
        COLONIES.in(settings, ORIGINAL.colonies()),
        WAVES.in(settings, ORIGINAL.waves()),
        WAVE_HOURS.in(settings, ORIGINAL.waveHours()));
  }

  /** As in a command, a number may have a plus sign. */
  private static Option<Integer> number(String name, int low, int high) {
    Option<Integer> plain = Option.number(name, low, high);
    return new Option<>(
        name, plain.expected(), text -> plain.parser().apply(text.replaceFirst("^\\+", "")));
  }
}
