package dev.turnlog.projections.hostfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.projections.Turns;
import dev.turnlog.projections.cactus.Messages;
import dev.turnlog.projections.cactus.PlayerReport;
import dev.turnlog.projections.cactus.ScoredTurn;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.cactus.Account;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeliveryTest {
  private static final Snapshot STATE =
      new Snapshot(
          7,
          Collections.nCopies(11, new Account(0, 0, 0, false)),
          List.of(),
          Collections.nCopies(500, 0));

  @TempDir Path root;
  private final List<String> warnings = new ArrayList<>();

  @ParameterizedTest
  @EnumSource(HostKind.class)
  void aRunThatStoppedAfterAnyFileIsFinishedByTheNext(HostKind host) throws IOException {
    ScoredTurn first = Turns.closed(host, "N", 1);
    ScoredTurn rehosted = Turns.closed(host, "N", 2);
    for (List<ScoredTurn> runs : List.of(List.of(first), List.of(first, rehosted))) {
      Map<String, String> undisturbed = deliver(runs, 0);
      int files = prepare(usedDirectory(), first).fileNames().size();
      for (int written = 1; written <= files; written++)
        assertThat(deliver(runs, written)).as("stopped after %d", written).isEqualTo(undisturbed);
    }
  }

  @Test
  void aSecondRunAddsNothingEvenAfterAnotherAddOnHasAppended() throws IOException {
    Path directory = usedDirectory();
    prepare(directory, Turns.closed(HostKind.PHOST, "N", 1)).write();
    appendForeignOutput(directory);
    Map<String, String> before = contentOf(directory);
    prepare(directory, Turns.closed(HostKind.PHOST, "N", 1)).write();
    assertThat(contentOf(directory)).isEqualTo(before);
  }

  @Test
  void whenTheHostProgramStartsTheTurnOverTheReportsAreSentAgain() throws IOException {
    Path directory = Files.createTempDirectory(root, "game");
    prepare(directory, Turns.closed(HostKind.PHOST, "N", 1)).write();
    Map<String, String> before = contentOf(directory);
    for (String name : List.of(Mail.TEXT, Mail.INDEX, "util.tmp"))
      Files.delete(directory.resolve(name));
    prepare(directory, Turns.closed(HostKind.PHOST, "N", 1)).write();
    assertThat(contentOf(directory)).isEqualTo(before);
  }

  @Test
  void aRehostWithdrawsItsOwnEarlierOutputAndNobodyElses() throws IOException {
    Path directory = usedDirectory();
    ScoredTurn rehosted = Turns.closed(HostKind.PHOST, "N", 2);
    prepare(directory, Turns.closed(HostKind.PHOST, "N", 1)).write();
    appendForeignOutput(directory);
    long utilBytes = Files.size(directory.resolve("util.tmp"));
    prepare(directory, rehosted).write();

    byte[] text = Files.readAllBytes(directory.resolve(Mail.TEXT));
    List<List<String>> expected = new ArrayList<>(List.of(List.of("foreign"), List.of("foreign")));
    Messages.of(rehosted).forEach(message -> expected.add(message.lines()));
    assertThat(Mail.readIndex(new Folder(directory)))
        .map(pointer -> Mail.unscramble(text, pointer, SavedText.DOS))
        .isEqualTo(expected);
    assertThat(directory.resolve("util.tmp"))
        .hasSize(utilBytes)
        .content(ISO_8859_1)
        .startsWith("foreignforeign");
  }

  @Test
  void underHostEachPlayerHasAFileOfTheirOwn() throws IOException {
    Path directory = Files.createTempDirectory(root, "game");
    ScoredTurn turn = Turns.closed(HostKind.HOST, "N", 1);
    prepare(directory, turn).write();
    assertThat(directory.toFile().list())
        .contains("util1.ext", "util2.ext")
        .doesNotContain("util.tmp", "util3.ext");
    assertThat(directory.resolve("util2.ext"))
        .hasSize(3 * (4 + 102) + 4 + 40)
        .hasBinaryContent(PlayerReport.utilDat(turn, 2));
  }

  @Test
  void otherAddOnsSectionsOfC2scoreAreKept() throws IOException {
    assertThat(
            scoresAfter(
                "% bases\nscore1=4\n% score\ndescription=Tequila\nscore1=0\n% ships\nscore2=1"))
        .isEqualTo(
            "% bases\nscore1=4\n% score\ndescription=Tequila\nscore1=1\nscore2=-3\n% ships\nscore2=1\n");
    assertThat(warnings).isEmpty();
    assertThat(scoresAfter("% score\ndescription=PTScore\n"))
        .isEqualTo(
            "% score\ndescription=PTScore\n% tequila\ndescription=Tequila\nscore1=1\nscore2=-3\n");
    assertThat(warnings).hasSize(1);
  }

  private String scoresAfter(String before) throws IOException {
    Path file = Files.writeString(usedDirectory().resolve("c2score.txt"), before);
    prepare(file.getParent(), Turns.closed(HostKind.PHOST, "N", 1)).write();
    return Files.readString(file);
  }

  /** The last run is first cut off after some files, and then made again. */
  private Map<String, String> deliver(List<ScoredTurn> runs, int writtenBeforeCrash)
      throws IOException {
    Path directory = usedDirectory();
    for (ScoredTurn turn : runs) {
      if (turn.equals(runs.get(runs.size() - 1)))
        prepare(directory, turn).write(writtenBeforeCrash);
      prepare(directory, turn).write();
    }
    return contentOf(directory);
  }

  private Delivery prepare(Path directory, ScoredTurn turn) throws IOException {
    return Delivery.of(
        new Folder(directory),
        turn,
        STATE,
        Optional.of(turn.the(StandingsPublished.class)),
        warnings::add);
  }

  private Path usedDirectory() throws IOException {
    Path directory = Files.createTempDirectory(root, "game");
    appendForeignOutput(directory);
    return directory;
  }

  private static void appendForeignOutput(Path directory) throws IOException {
    Folder folder = new Folder(directory);
    List<Mail.Pointer> index = new ArrayList<>(Mail.readIndex(folder));
    index.add(new Mail.Pointer(1, folder.read(Mail.TEXT).orElse(new byte[0]).length, 8));
    Files.write(directory.resolve(Mail.INDEX), Mail.encodeIndex(index));
    Files.write(
        directory.resolve(Mail.TEXT),
        Mail.scramble(List.of("foreign"), SavedText.DOS),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    Files.writeString(
        directory.resolve("util.tmp"),
        "foreign",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  private static Map<String, String> contentOf(Path directory) throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : directory.toFile().list())
      files.put(name, Sha256.hex(Files.readAllBytes(directory.resolve(name))));
    return files;
  }
}
