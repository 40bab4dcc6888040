package dev.turnlog.projections.rankings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The figures are the four-player examples that the OpenSkill project publishes for this method.
 */
class SkillTest {
  @Test
  void fourNewcomersEndAsPublished() {
    assertSkills(after(4, 1, 3, 2), 20.963, 8.084, 27.795, 8.263, 24.689, 8.084, 26.553, 8.179);
  }

  @Test
  void twoWhoAreLevelEndAsPublished() {
    assertSkills(after(2, 4, 2, 1), 24.689, 8.179, 22.826, 8.179, 24.689, 8.179, 27.795, 8.263);
  }

  /** Its example of two teams, each of which counts as one player with the summed strength. */
  @Test
  void unequalSidesEndAsPublished() {
    Skill weaker = new Skill(25 + 32.444, Math.hypot(25 / 3.0, 5.123));
    Skill stronger = new Skill(43.381 + 25.188, Math.hypot(2.421, 6.211));

    List<Skill> after =
        Skill.after(List.of(new Skill.Finisher(weaker, 1), new Skill.Finisher(stronger, 2)));

    assertThat(after.get(0).mu()).isCloseTo(28.669648436582808 + 33.83086971107981, within(1e-9));
    assertThat(after.get(1).mu()).isCloseTo(43.071274808241974 + 23.149503312339064, within(1e-9));
  }

  @Test
  void aGameAloneChangesNothing() {
    assertThat(after(1)).containsExactly(Skill.NEWCOMER);
  }

  private static List<Skill> after(int... ranks) {
    return Skill.after(
        IntStream.of(ranks).mapToObj(rank -> new Skill.Finisher(Skill.NEWCOMER, rank)).toList());
  }

  private static void assertSkills(List<Skill> skills, double... published) {
    assertThat(
            skills.stream()
                .flatMapToDouble(s -> Arrays.stream(new double[] {s.mu(), s.sigma()}))
                .toArray())
        .containsExactly(published, within(0.0005));
  }
}
