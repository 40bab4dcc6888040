package dev.turnlog.projections.cactus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.projections.Turns;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.CactusLost;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.CommandRejected;
import dev.turnlog.schemas.cactus.ConfigurationSent;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.cactus.Obstacle;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.SettingsChanged;
import dev.turnlog.schemas.cactus.SyntaxFault;
import dev.turnlog.schemas.cactus.UtilRecord;
import dev.turnlog.schemas.cactus.VoteBar;
import dev.turnlog.schemas.cactus.VoteIgnored;
import dev.turnlog.schemas.files.SavedText;
import dev.turnlog.schemas.signed.SignedNote;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.signed.TurnNote;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessagesTest {

  @Test
  void everyKindOfMessageFitsAClientsWindowInBothLanguages() {
    List<Event> events = new ArrayList<>();
    for (int player = 1; player <= 2; player++) {
      CommandLine line = new CommandLine(player, Channel.MESSAGE, null, "x".repeat(80));
      for (Obstacle obstacle : Obstacle.values())
        events.add(new BuildFailed(line, 9, obstacle, -32768, -1_000_000_000));
      for (SyntaxFault fault : SyntaxFault.values()) events.add(new CommandRejected(line, fault));
      for (VoteBar bar : VoteBar.values()) events.add(new VoteIgnored(player, bar));
      for (ScoreRule rule : ScoreRule.values())
        events.add(new ScoreChanged(player, 9, rule, -32768, -32768));
      events.addAll(
          List.of(
              new ConfigurationSent(player),
              new CactusBuilt(line, 9),
              new CactusLost(9, player, 3 - player, true),
              new CactusLost(9, player, 0, true)));
    }
    List<Message> messages =
        Messages.of(Turns.closed(HostKind.PHOST, "W".repeat(40), 1, events.toArray(Event[]::new)));

    assertThat(messages)
        .hasSizeGreaterThan(40)
        .allSatisfy(
            message -> {
              assertThat(message.lines())
                  .hasSizeLessThanOrEqualTo(20)
                  .allMatch(line -> line.length() <= 40 && US_ASCII.newEncoder().canEncode(line));
              assertThat(Mail.scramble(message.lines(), SavedText.DOS))
                  .hasSizeLessThanOrEqualTo(600);
            });
    assertThat(messages)
        .filteredOn(message -> message.lines().get(0).startsWith("(-p0009)"))
        .hasSize(2 * (Obstacle.values().length + 4));
  }

  @Test
  void aMistakeIsQuotedWithHowToMendIt() {
    Event mistake =
        new CommandRejected(
            new CommandLine(2, Channel.COMMAND_FILE, null, "cactus: vote\r(-r2) ja"),
            SyntaxFault.BAD_VOTE);
    assertThat(Messages.of(Turns.closed(HostKind.PHOST, "N", 1, mistake)).get(0))
        .isEqualTo(
            new Message(
                2,
                List.of(
                    "(-h0000)<<< Cactus Referee FEHLER >>>",
                    "",
                    "Dieser Befehl wurde nicht verstanden:",
                    "> cactus: vote (-r2) ja",
                    "",
                    "Schreibe 'cactus: vote yes' oder",
                    "'cactus: vote no'.")));
  }

  @Test
  void lettersAndHeadingsAreTheOnesThatPlayersFiltersName() {
    List<Event> events = new ArrayList<>();
    for (int player = 1; player <= 2; player++) {
      CommandLine line = new CommandLine(player, Channel.MESSAGE, null, "build 9");
      events.addAll(
          List.of(
              new ConfigurationSent(player),
              new CommandRejected(line, SyntaxFault.BAD_VOTE),
              new CactusBuilt(line, 9),
              new BuildFailed(line, 9, Obstacle.HAS_CACTUS, 0, 0),
              new CactusLost(9, player, 0, false),
              new VoteIgnored(player, VoteBar.TOO_EARLY)));
    }
    ScoredTurn turn = Turns.closed(HostKind.PHOST, "N", 1, events.toArray(Event[]::new));

    assertThat(PlayerReport.of(turn, 1).messages().stream().map(lines -> lines.get(0)).distinct())
        .containsExactly(
            "(-h0000)<<< Cactus Referee >>>",
            "(-h0000)<<< Cactus Referee ERROR >>>",
            "(-p0009)<<< Cactus Built >>>",
            "(-p0009)<<< Cactus Not Built >>>",
            "(-p0009)<<< Cactus Referee >>>",
            "(-k0000)<<< Cactus Referee >>>");
    assertThat(PlayerReport.of(turn, 2).messages().stream().map(lines -> lines.get(0)).distinct())
        .containsExactly(
            "(-h0000)<<< Cactus Referee >>>",
            "(-h0000)<<< Cactus Referee FEHLER >>>",
            "(-p0009)<<< Kaktus errichtet >>>",
            "(-p0009)<<< Kaktus nicht gebaut >>>",
            "(-p0009)<<< Cactus Referee >>>",
            "(-k0000)<<< Cactus Referee >>>");
    SignedNote note =
        SigningKey.generate("host", List.of()).sign(TurnNote.of(turn.closing()).orElseThrow());
    assertThat(Messages.carrying(note, turn))
        .map(message -> message.lines().get(0))
        .containsExactly("(-k0000)<<< Signed Turn Note >>>", "(-k0000)<<< Signierte Zugnotiz >>>");
  }

  @Test
  void soAreTheLabelsInUtilDat() {
    ScoredTurn turn = Turns.closed(HostKind.PHOST, "N", 1);
    ByteBuffer english = ByteBuffer.wrap(PlayerReport.utilDat(turn, 1));

    assertThat(new String(english.array(), US_ASCII))
        .containsSubsequence("Owned Cactuses\0", "Built Cactuses\0", "Tequila Score\0");
    assertThat(new String(PlayerReport.utilDat(turn, 2), US_ASCII))
        .containsSubsequence("Eigene Kakteen\0", "Errichtete Kakteen\0", "Tequila-Score\0");
    assertThat(US_ASCII.decode(UtilRecord.withFormerLabels(english, Language.ENGLISH)).toString())
        .isEqualTo(
            new String(english.array(), US_ASCII)
                .replace("Owned Cactuses", "Cactuses owned")
                .replace("Built Cactuses", "Cactuses built")
                .replace("Tequila Score", "Tequila" + "\0".repeat(6)));
  }

  @Test
  void activePlayersAreToldOfAChangeOfSettings() {
    CactusSettings after =
        CactusOption.apply(CactusOption.defaults(), List.of(new Setting("TurnScore", "3")));
    assertThat(
            Messages.of(
                Turns.closed(
                    HostKind.PHOST, "N", 1, new SettingsChanged(CactusOption.defaults(), after))))
        .filteredOn(
            message ->
                message.lines().stream().anyMatch(line -> line.startsWith("TurnScore = 3 (")))
        .map(Message::receiver)
        .containsExactly(1, 2);
  }

  @Test
  void theStatusCarriesTheTurnsProofAndALongListLosesNoLine() {
    ScoredTurn turn = Turns.closed(HostKind.PHOST, "N", 1);
    List<String> lines =
        PlayerReport.of(turn, 1).messages().stream().flatMap(List::stream).toList();
    assertThat(lines).contains("7:" + turn.closing().hash().substring(0, 32));
    assertThat(lines).filteredOn(line -> line.startsWith("exile")).hasSize(40);
  }

  @Test
  void aNameKeepsItsCodePageAndLosesWhatWouldWrapAround() {
    byte[] stored = Mail.scramble(List.of("Mü°n"), SavedText.DOS);
    assertThat(Mail.unscramble(stored, new Mail.Pointer(1, 0, stored.length), SavedText.DOS))
        .containsExactly("Mün");
  }
}
