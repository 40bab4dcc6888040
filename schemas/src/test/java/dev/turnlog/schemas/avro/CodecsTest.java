package dev.turnlog.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.schemas.BadInputException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodecsTest {
  private static final Codec<List<String>> WORDS = Codecs.array(Codecs.STRING);

  @Test
  void anArrayIsReadUpToItsLimitAndNoFurther() {
    assertThat(WORDS.decode(WORDS.encode(Collections.nCopies(250_000, "a")))).hasSize(250_000);

    byte[] oneMore = WORDS.encode(Collections.nCopies(250_001, "a"));
    assertThatThrownBy(() -> WORDS.decode(oneMore))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("over 250000 items");
  }

  @Test
  void theArraysInsideAnArrayCountTowardsItsLimit() {
    Codec<List<List<String>>> lines = Codecs.array(WORDS);
    byte[] within = lines.encode(Collections.nCopies(2, Collections.nCopies(124_999, "a")));
    byte[] over = lines.encode(Collections.nCopies(2, Collections.nCopies(125_000, "a")));

    assertThatThrownBy(() -> lines.decode(over)).hasMessageContaining("over 250000 items");
    assertThat(lines.decode(within)).as("a refusal leaves no count behind").hasSize(2);
  }
}
