package dev.turnlog.schemas.signed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Voided;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SignedNoteTest {
  private static final SigningKey KEY = SigningKey.generate("games.example.org", List.of());
  private static final Claim TURN =
      new TurnNote("g", 7, 31, "ab".repeat(32), new Voided(7, 20, 30));
  private static final Claim RECEIPT =
      CommandReceipt.of(new Command("my-1", "g", 3, 7, "build 92"), 12, true);

  @Test
  void theTextsAreAsReleased() {
    assertThat(TURN.text())
        .isEqualTo(
            "turnlog turn note v1\ngame g\nturn 7\nentry 31\nhash "
                + "ab".repeat(32)
                + "\nvoids entries 20 to 30\n");
    assertThat(RECEIPT.text())
        .isEqualTo(
            "turnlog receipt v1\ngame g\nseat 3\nturn 7\nentry 12\ncommand "
                + Sha256.hex("4:my-1build 92".getBytes(UTF_8))
                + "\ncounts yes\n");
    assertThat(KEY.sign(TURN).text())
        .matches(Pattern.quote(TURN.text()) + "\n\u2014 games.example.org [A-Za-z0-9+/]{91}=\n");
  }

  static Stream<UnaryOperator<String>> waysToSave() {
    return Stream.of(
        text -> text,
        String::strip,
        text -> text.replace("\n", " \r\n"),
        text -> text.replace("\n", "\n> > "),
        text -> "Dear auditor,\n\n" + text.indent(4) + "\nRegards, Ann",
        text -> text.replace("\n\n", "\n").replace("\u2014", "--"),
        text -> text.replace("\u2014", "\u00e2\u20ac\u201d").replace("org ", "org\n"),
        text -> text.replace(" ", "\u00a0").replace("\n", " "),
        text -> "{\"receipt\":\"" + text.replace("\n", "\\n").replace("\u2014", "\\u2014") + "\"}");
  }

  @ParameterizedTest
  @MethodSource("waysToSave")
  void notesAreReadHoweverTheyWereSaved(UnaryOperator<String> saved) {
    assertThat(verified(saved.apply(KEY.sign(TURN).text() + KEY.sign(RECEIPT).text())))
        .containsExactly(TURN, RECEIPT);
    String messages =
        Stream.of(TURN, RECEIPT)
            .flatMap(claim -> KEY.sign(claim).messageLines().stream())
            .collect(joining("\n(-h0000)<<< Agave Tequilana >>>\n"));
    assertThat(verified(saved.apply(messages))).containsExactly(TURN, RECEIPT);
  }

  @Test
  void noChangeOfOneCharacterMakesAnotherClaimOrACrash() {
    Random random = new Random(1);
    for (Claim claim : List.of(TURN, RECEIPT)) {
      for (String text :
          List.of(KEY.sign(claim).text(), String.join("\n", KEY.sign(claim).messageLines()))) {
        int refused = 0;
        for (int at = 0; at < text.length(); at++) {
          String changed =
              text.substring(0, at)
                  + List.of("", "9", "f", "=", " ").get(random.nextInt(5))
                  + text.substring(at + 1);
          try {
            assertThat(verified(changed)).isSubsetOf(claim);
          } catch (BadInputException e) {
            refused++;
          }
        }
        assertThat(refused).isGreaterThan(text.length() / 2);
      }
    }
  }

  @Test
  void unknownSignaturesAreIgnoredAndAKnownOneThatFailsIsNot() {
    List<SignedNote.Line> lines = new ArrayList<>();
    for (int i = 0; i < 16; i++)
      lines.addAll(SigningKey.generate("witness" + i, List.of()).sign(TURN).signatures());
    assertThatThrownBy(() -> verified(new SignedNote(TURN, lines).text()))
        .hasMessageContaining("none of the keys");

    lines.addAll(KEY.sign(TURN).signatures());
    assertThat(verified(new SignedNote(TURN, lines).text())).containsExactly(TURN);
    lines.addAll(KEY.sign(RECEIPT).signatures());
    assertThatThrownBy(() -> verified(new SignedNote(TURN, lines).text()))
        .hasMessageContaining("forged or damaged");
  }

  @Test
  void theStartOfATextCannotPassForPartOfTheId() {
    assertThat(CommandReceipt.of(new Command("a", "g", 1, 1, "wt\nr"), 2, true))
        .isNotEqualTo(CommandReceipt.of(new Command("awt\n", "g", 1, 1, "r"), 2, true));
  }

  @Test
  void aKeyFileIsReadBackAndADamagedOneIsRefusedWithoutQuotingIt() {
    SigningKey next = SigningKey.generate("next", KEY.verifiers());
    String file = next.fileText();
    assertThat(SigningKey.parse(file.replace("\n", "\r\n")).sign(TURN)).isEqualTo(next.sign(TURN));
    assertThat(VerifierKey.allIn(file)).containsExactly(next.verifier(), KEY.verifier());

    String secret = file.lines().skip(1).findFirst().orElseThrow();
    for (String damaged :
        List.of(
            file.replace("PRIVATE", "PRIVAT"),
            file.replace(next.verifier() + "\n", ""),
            secret,
            ""))
      assertThatThrownBy(() -> SigningKey.parse(damaged))
          .isInstanceOf(BadInputException.class)
          .message()
          .doesNotContain(secret.substring(secret.length() - 20));
    assertThatThrownBy(() -> VerifierKey.allIn("x" + KEY.verifier()))
        .hasMessageContaining("is damaged");
  }

  private static List<Claim> verified(String text) {
    List<SignedNote> notes = NoteReader.split(text).stream().map(NoteReader::parse).toList();
    notes.forEach(note -> note.signerAmong(KEY.verifiers()));
    return notes.stream().map(SignedNote::claim).toList();
  }
}
