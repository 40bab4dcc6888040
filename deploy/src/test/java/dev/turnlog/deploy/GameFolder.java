package dev.turnlog.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.cactus.SampleDirectory;
import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.ingest.vgap.GameDirectory;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A game directory whose host program is a {@link SampleGame}. */
public final class GameFolder {
  public final Path path;
  private final SampleGame game;
  private SampleGame.Turn turn;

  public GameFolder(Path parent, String name) {
    this(parent, name, 1);
  }

  /** Another seed gives another map. */
  public GameFolder(Path parent, String name, long seed) {
    path = parent.resolve(name);
    game = new SampleGame(name, seed, List.of(new Setting("KeepCactus", "Yes")), 60);
  }

  /** Sets the time of the previous host run, of which only the seconds differ. */
  public GameFolder lastRunAt(int second) throws IOException {
    Files.createDirectories(path);
    Files.writeString(
        file("lastturn.hst"), String.format(Locale.ROOT, "06-01-201222:46:%02d\0\0", second));
    return this;
  }

  /** Starts the journal as the release with version 1 of the rules did. */
  public GameFolder underVersionOne(String id) throws IOException {
    Files.createDirectories(path);
    CreateGame creation = new CreateGame(Cactus.RULESET, 1, 1, List.of(), 0, 1, 0);
    Verdict verdict =
        new Engine(Rulesets.RELEASED).take(GameMemory.forReplay(id, Set.of()), creation);
    JournalFile.append(file(JournalFile.NAME), List.of(((Verdict.Taken) verdict).sealed()));
    return this;
  }

  /** Scores the turn as that release did, which knew no newer rules. */
  public GameFolder scoredUnderVersionOne() throws IOException {
    Folder folder = new Folder(path);
    AuxHost2 close =
        new GameDirectory(folder, folder, warning -> {})
            .readTurn()
            .close(turn.close().settings(), warning -> {});
    JournalSession<?> session =
        JournalSession.open(LocalJournal.in(folder), 0, entry -> {}).orElseThrow();
    session.take(GameDirectory.forRules(close, 1));
    session.commit();
    assertThat(host().succeeds().out()).contains("already scored");
    return this;
  }

  /** Leaves nobody a planet. */
  public GameFolder depopulated() throws IOException {
    byte[] planets = Files.readAllBytes(file("pdata.hst"));
    for (int i = 0; i < Cactus.PLANETS; i++) planets[2 + 85 * i] = 0;
    Files.write(file("pdata.hst"), planets);
    return this;
  }

  public Map<String, byte[]> backup() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : path.toFile().list()) files.put(name, Files.readAllBytes(file(name)));
    return files;
  }

  public GameFolder restore(Map<String, byte[]> backup) throws IOException {
    for (String name : path.toFile().list()) Files.delete(file(name));
    for (Map.Entry<String, byte[]> saved : backup.entrySet())
      Files.write(file(saved.getKey()), saved.getValue());
    return this;
  }

  /** Leaves the directory as it is just before the next AUXHOST2. */
  public GameFolder nextTurn() throws IOException {
    return layOut(game.nextTurn());
  }

  public GameFolder layOut(SampleGame.Turn next) throws IOException {
    turn = next;
    SampleDirectory.write(path, game.galaxy(), turn);
    return this;
  }

  public GameFolder played(int turns, Object... flags) throws IOException {
    for (int i = 0; i < turns; i++) nextTurn().host(flags).succeeds();
    return this;
  }

  public Cli host(Object... flags) {
    return Cli.run(Stream.concat(Stream.of("host", "-i", path), Arrays.stream(flags)).toArray());
  }

  public SampleGame.Turn turn() {
    return turn;
  }

  public Path file(String name) {
    return path.resolve(name);
  }

  public GameFolder write(String name, String text) throws IOException {
    Files.writeString(file(name), text);
    return this;
  }

  /** The settings of the last turn in the directory's own journal. */
  public CactusSettings settings() throws IOException {
    return journal().stream()
        .flatMap(one -> Cactus.closeIn(one.entry().input()).stream())
        .reduce((earlier, later) -> later)
        .orElseThrow()
        .settings();
  }

  public GameFolder append(String name, String line) throws IOException {
    Files.writeString(file(name), line + "\n", StandardOpenOption.APPEND);
    return this;
  }

  public Snapshot state() throws IOException {
    return CactusHst.decode(Files.readAllBytes(file("cactus.hst")));
  }

  public List<SealedEntry> journal() throws IOException {
    List<SealedEntry> entries = new ArrayList<>();
    try (JournalReader reader = JournalReader.open(file("turnlog.avro"))) {
      for (SealedEntry next = reader.next(); next != null; next = reader.next()) entries.add(next);
    }
    return entries;
  }

  /** All but the files that tell a standalone game from a served one. */
  public Map<String, String> results() throws IOException {
    Map<String, String> files = content();
    files.keySet().removeAll(Set.of("turnlog.checkpoint", "turnlog.server"));
    return files;
  }

  /** Every file's name and digest. */
  public Map<String, String> content() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name : path.toFile().list())
      files.put(name, Sha256.hex(Files.readAllBytes(file(name))));
    return files;
  }

  /** The messages that wait for the host program, each as its lines. */
  public List<List<String>> messagesTo(int player) throws IOException {
    byte[] text = Files.readAllBytes(file(Mail.TEXT));
    return Mail.readIndex(new Folder(path)).stream()
        .filter(pointer -> pointer.receiver() == player)
        .map(pointer -> Mail.unscramble(text, pointer, SavedText.DOS))
        .toList();
  }
}
