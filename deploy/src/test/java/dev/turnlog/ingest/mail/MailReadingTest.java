package dev.turnlog.ingest.mail;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is an order, and when nothing may count. A slash stands for the end of a line. */
class MailReadingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "CACTUS|Build 92./Vote yes!|Build 92,Vote yes|",
        "CACTUS|My orders:/\uFEFF build\u00a0 1/biuld 2/vote no:|build 1|ignored: 'biuld 2'",
        "CACTUS|There is still a lot to play for here, so I am not sure that I should/vote yes||cannot be told whether 'vote yes'",
        "RAIDERS|At work until 6/mv Defender-1 (3, 4); wt./r 5|mv Defender-1 (3, 4)/wt/r 5|ignored: 'At work until 6'",
        "RAIDERS|I hope that s0 holds out/wt|wt|ignored: 'I hope",
        "CACTUS|build 92/PS: write to bob@x.org until 18:00/build 93|build 92,build 93|",
        "CACTUS|Email: bob@x.org/Phone: 555 1234//Please copy bob@x.org on this:/build 93|build 93|",
        "CACTUS|build 92/build 93 (bob@x.org asked for it in 2026)/Cactus: what a lovely game|build 92|ignored: 'build 93 (bob",
        "RAIDERS|wt/r/London E1/I hope that s0 can finish e0 off this time.|wt/r|",
        "RAIDERS|at s0e0/r||'at s0e0' cannot be played",
        "DWARFS|Player M1 Turn 2/P205 is starving/EndCommands|Player M1/Turn 2/StartCommands/EndCommands|ignored: 'P205 is starving'",
        "CACTUS|build 123'||ignored: 'build 123",
        "RAIDERS|ta s0 e0/wt/r||'ta s0 e0' cannot be played",
        "RAIDERS|at so e0/wt/r||'at so e0' cannot be played",
        "RAIDERS|attack s0 Raider-A/r||'attack s0 Raider-A' cannot be played",
        "RAIDERS|wt/r/at s0 e0||'at s0 e0' comes after",
        "RAIDERS|wt/r/-- /Ann/at s0 e0||'at s0 e0' cannot be played",
        "RAIDERS|wt/Cheers,/R||cannot be told whether 'R'",
        "ZEROX|Wait for me/Move_to 1 0 if free else too slow|Move_to 1 0 if free else too slow|ignored: 'Wait for me'",
        "ZEROX|move_to 1 0 if population < 200/and resource > 5000||'and resource > 5000' cannot be played",
        "ZEROX|mvoe_to 1 0/wait||'mvoe_to 1 0' cannot be played",
        "ZEROX|look_around/wait||your mail has 2",
        "DWARFS|Hi/Player M1/Turn 2/StartCommands/P205 F3/My dog is ill/EndCommands.|Player M1/Turn 2/StartCommands/P205 F3/EndCommands|ignored: 'My dog is ill'",
        "DWARFS|Player M1 Turn 2 StartCommands/EndCommands/P205F3||'P205F3' stands below",
        "DWARFS|P205F3/Player M1 Turn 2 StartCommands/EndCommands||'P205F3' stands above",
        "DWARFS|P205F3/EndCommands||does not name its turn"
      })
  void aMailComesTo(MailedGame game, String mail, String commands, String answer) {
    MailedGame.Outcome outcome = game.read(mail.replace('/', '\n'));

    assertThat(String.join(",", outcome.commands()).replace('\n', '/'))
        .isEqualTo(requireNonNullElse(commands, ""));
    assertThat(outcome.answer()).contains(requireNonNullElse(answer, ""));
  }

  @Test
  void anOrderTypedIntoTheQuotationOrOnATooLongLineIsNamed() {
    String quoted =
        MailedGame.CACTUS
            .letter()
            .replace("for it.\n", "for it.\nbuild 7\n")
            .replaceAll("(?m)^", "> ");

    assertThat(MailedGame.CACTUS.read("vote no\n\n" + quoted).answer())
        .contains("cannot be told whether 'build 7'");
    MailedGame.Outcome tooLong = MailedGame.CACTUS.read("cactus: " + "x".repeat(1000));
    assertThat(tooLong.commands()).isEmpty();
    assertThat(tooLong.answer()).contains("ignored: 'cactus: xxx");
  }

  @Test
  void anOrderFromAMailThatIsQuotedOnlyInPartIsNotPlayed() {
    String reply = "cancel 92\n\n-----Original Message-----\nbuild 92";
    List<Correspondence.Sent> parent =
        List.of(new Correspondence.Sent(MailedGame.WORDS.of("build 92\nYours, Ann"), true, true));

    MailedGame.Outcome outcome =
        MailedGame.CACTUS.read(
            new MailTexts(reply, reply, List.of()),
            List.of(),
            parent,
            Correspondence.Parent.KNOWN_MAIL);

    assertThat(outcome.commands()).isEmpty();
    assertThat(outcome.answer()).contains("cannot be told whether 'build 92'");
  }

  @Test
  void ordersInTwoPlacesMustAgree() {
    assertThat(read(new MailTexts("build 1", "build 1", List.of("build 1"))).commands())
        .containsExactly("build 1");
    assertThat(read(new MailTexts("build 1", "build 1", List.of("build 2"))).answer())
        .contains("in two places", "Not played: 'build 2'");
    assertThat(read(new MailTexts("build 1", "build 1\nbuild 2", List.of())).answer())
        .contains("only its plain form");
    assertThat(read(new MailTexts("No HTML here.", "build 2", List.of())).commands())
        .containsExactly("build 2");
  }

  private static MailedGame.Outcome read(MailTexts mail) {
    return MailedGame.CACTUS.read(mail, List.of(), List.of(), Correspondence.Parent.NOTHING);
  }
}
