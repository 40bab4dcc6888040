package dev.turnlog.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Setting;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a form offers must be what the rules take. */
class GameOptionsTest {
  static List<Ruleset<?>> rulesets() {
    return Rulesets.RELEASED.rulesets();
  }

  @ParameterizedTest
  @MethodSource("rulesets")
  void eachDefaultChangesNothingAndEachChoiceIsTaken(Ruleset<?> rules) {
    assertThat(rules.options()).isNotEmpty();
    for (GameOption option : rules.options()) {
      if (!option.byDefault().isEmpty())
        assertThat(start(rules, new Setting(option.name(), option.byDefault())))
            .as(option.name())
            .isEqualTo(start(rules));
      for (String choice : option.choices()) start(rules, new Setting(option.name(), choice));
      assertThat(flawIn(rules, new Setting(option.name(), "?".repeat(300))).orElseThrow())
          .contains(option.name() + " must be " + option.expected());
    }
  }

  private static <S> List<Event> start(Ruleset<S> rules, Setting... settings) {
    assertThat(flawIn(rules, settings)).isEmpty();
    return rules.decide(rules.initial(), creation(rules, settings));
  }

  private static <S> Optional<String> flawIn(Ruleset<S> rules, Setting... settings) {
    return rules.flawIn(rules.initial(), creation(rules, settings));
  }

  private static CreateGame creation(Ruleset<?> rules, Setting... settings) {
    return new CreateGame(rules.name(), rules.version(), 1, List.of(settings), 1, 1, 0);
  }
}
