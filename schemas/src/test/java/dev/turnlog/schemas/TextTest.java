package dev.turnlog.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;

class TextTest {
  @Test
  @EnabledOnJre(JRE.JAVA_17)
  void theUnprintableCharactersAreThoseOfJava17() {
    Pattern categories = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
    assertThat(
            IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .mapToObj(Character::toString)
                .filter(
                    one ->
                        !Text.printable(one).equals(categories.matcher(one).matches() ? " " : one)))
        .isEmpty();
  }
}
