package dev.turnlog.deploy.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.deploy.node.embedded.EmbeddedRegistry;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.projections.ledger.Statement;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.projections.store.ProjectionTopology;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.DeadLetter;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.cactus.CactusFormats;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TestInputTopic;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The projections' topology on a real store, record by record. */
class ProjectionStoreTest {

  private EmbeddedRegistry endpoint;
  private SchemaRegistry registry;
  private TopologyTestDriver driver;
  private TestInputTopic<String, SealedEntry> journal;
  private KeyValueStore<String, byte[]> store;

  @BeforeEach
  void start(@TempDir Path root) throws IOException {
    endpoint = new EmbeddedRegistry(root.resolve("schemas.json"), 0);
    registry = SchemaRegistry.at(endpoint.url());
    open(root, EntryFormats.RELEASED);
  }

  private void open(Path folder, EntryFormats formats) {
    Properties config = new Properties();
    config.put(StreamsConfig.STATE_DIR_CONFIG, folder.toString());
    driver = new TopologyTestDriver(ProjectionTopology.build(registry, formats), config);
    journal =
        driver.createInputTopic(
            Topic.JOURNAL,
            new StringSerializer(),
            new JournalSerde(registry, EntryFormats.RELEASED).serializer());
    store = driver.getKeyValueStore(ProjectionTopology.STORE);
  }

  @AfterEach
  void stop() {
    driver.close();
    endpoint.close();
  }

  @Test
  void aTurnThatIsLookedUpIsWhatTheWholeJournalSays() throws IOException {
    List<List<SealedEntry>> games = new ArrayList<>();
    for (int seed = 0; seed < 8; seed++) games.add(RandomJournal.cactus("seed-" + seed, seed));
    for (GamePlugin rules : Plugins.INSTALLED.hosted()) games.add(RandomJournal.hosted(rules, 1));
    games.add(golden("cactus-1.avro")); // with an adoption
    for (List<SealedEntry> game : games) {
      pipe(game);
      answersAsTheWholeJournalDoes(game);
    }
  }

  @Test
  void aTurnsAnswersNeedNoEntryOfADistantTurn() {
    pipe(RandomJournal.cactus("g", 3));
    int turn = view("g").summary().scores().turn();
    Statement whole = view("g").statement(1, turn);
    store.delete("g/entry/0000000000000002");
    assertThat(view("g").statement(1, turn)).isEqualTo(whole);
    assertThatThrownBy(() -> view("g").statement(1, null))
        .isInstanceOf(InvalidStateStoreException.class);
  }

  @Test
  void aRebuildShowsTheOldCopyUntilTheNewOneIsWholeAndThenDeletesIt() {
    List<SealedEntry> game = RandomJournal.cactus("g", 1);
    pipe(game);
    int keysOfOneCopy = keys().size();
    GameView old = view("g");

    pipe(game.subList(0, 20)); // one that is cut off, and begun again
    for (SealedEntry entry : game) {
      pipe(List.of(entry));
      assertThat(view("g").sequence()).isEqualTo(game.size());
    }
    driver.advanceWallClockTime(Duration.ofSeconds(1));
    assertThat(old.journal()).as("a download that is under way").hasSameSizeAs(game);

    driver.advanceWallClockTime(Duration.ofMinutes(10));
    assertThat(keys()).hasSize(keysOfOneCopy + 1).noneMatch(key -> key.startsWith("g/"));
    answersAsTheWholeJournalDoes(game);
  }

  @Test
  void aCopyOfAnEarlierReleaseIsNeverReadAndARebuildReplacesIt() {
    List<SealedEntry> game = RandomJournal.cactus("g", 1);
    pipe(game);
    byte[] head = store.get("g/head/0000000000000000");
    head[0] = 2; // layout 1, as Avro writes it
    store.put("g/head/0000000000000000", head);
    assertThatThrownBy(() -> view("g")).hasMessageContaining("--rebuild");

    pipe(game);

    answersAsTheWholeJournalDoes(game);
    driver.advanceWallClockTime(Duration.ofMinutes(11));
    assertThat(keys()).noneMatch(key -> key.startsWith("g/"));
  }

  @Test
  void aGameWhoseOwnCodeThrowsStaysAsItWasAndStopsNoOther() {
    List<SealedEntry> failing =
        RandomJournal.hosted(Plugins.INSTALLED.hosted("dwarfs").orElseThrow(), 1).subList(0, 1);
    Entry first = failing.get(0).entry();
    Standing twice = new Standing(1, 0, 0, 1);
    pipe(failing);
    List<String> before = keys();

    pipe(
        List.of(
            failing
                .get(0)
                .format()
                .seal(
                    first.hash(),
                    first.game(),
                    2,
                    new CloseTurn(1, CloseCause.HOST),
                    List.of(
                        new StandingsPublished(1, List.of(twice, twice), false),
                        new TurnClosed(1)))));

    assertThat(keys()).isEqualTo(before);
    assertThat(deadLetters())
        .singleElement()
        .asString()
        .contains(first.game(), "its ruleset's code has failed");
    List<SealedEntry> other = RandomJournal.cactus("g", 1);
    pipe(other);
    answersAsTheWholeJournalDoes(other);
  }

  @Test
  void aRebuildThatMeetsAHoleKeepsTheOldCopyAndSaysSoOnce() {
    List<SealedEntry> game = RandomJournal.cactus("g", 1);
    pipe(game);
    pipe(game.subList(0, 9));
    pipe(game.subList(10, game.size()));

    answersAsTheWholeJournalDoes(game);
    assertThat(deadLetters())
        .singleElement()
        .asString()
        .contains("entry 11 does not follow entry 9");
  }

  @Test
  void entriesWaitForTheirPluginAndAreThenFiledInOrder(@TempDir Path root) {
    List<SealedEntry> game =
        RandomJournal.hosted(Plugins.INSTALLED.hosted("dwarfs").orElseThrow(), 1);
    String id = game.get(0).entry().game();
    driver.close();
    open(root, new EntryFormats(new CactusFormats().all()).orUnread());
    pipe(game.subList(0, 9));
    driver.advanceWallClockTime(Duration.ofSeconds(1));
    assertThat(GameView.open(store, EntryFormats.RELEASED, id)).isEmpty();
    assertThat(deadLetters()).isEmpty();
    List<KeyValue<String, byte[]>> kept =
        keys().stream().map(key -> KeyValue.pair(key, store.get(key))).toList();

    driver.close();
    open(root, EntryFormats.RELEASED);
    store.putAll(kept);
    pipe(game.subList(9, game.size()));
    for (int i = 0; i < game.size(); i++) driver.advanceWallClockTime(Duration.ofSeconds(1));

    assertThat(view(id).sequence()).isEqualTo(game.size());
    assertThat(keys()).noneMatch(key -> key.contains("parked"));
    assertThat(deadLetters()).isEmpty();
  }

  private void answersAsTheWholeJournalDoes(List<SealedEntry> game) {
    GameView view = view(game.get(0).entry().game());
    int firstTurn = ((CreateGame) game.get(0).entry().input()).firstTurn();
    List<Integer> turns =
        IntStream.rangeClosed(firstTurn - 2, view.summary().openTurn() + 3).boxed().toList();
    for (int turn : turns) {
      assertThat(view.standings(turn).orElse(null)).isEqualTo(view.standingsByTurn().get(turn));
      assertThat(view.closedBefore(turn).orElse(null)).isEqualTo(view.closedTurns().lower(turn));
      assertThat(view.closedAfter(turn).orElse(null)).isEqualTo(view.closedTurns().higher(turn));
    }
    for (int player : List.of(1, 2, 3, 7)) {
      Statement.Reader whole = new Statement.Reader(player);
      game.forEach(whole);
      for (int turn : turns)
        assertThat(outcome(() -> view.statement(player, turn)))
            .as("%s, player %s, turn %s", view.summary().game(), player, turn)
            .isEqualTo(outcome(() -> whole.statement(turn)));
    }
  }

  private static Object outcome(Supplier<Statement> question) {
    try {
      return question.get();
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }

  private static List<SealedEntry> golden(String name) throws IOException {
    List<SealedEntry> entries = new ArrayList<>();
    try (JournalReader reader = JournalReader.open(Path.of("src/test/resources/golden", name))) {
      for (SealedEntry next = reader.next(); next != null; next = reader.next()) entries.add(next);
    }
    return entries;
  }

  private void pipe(List<SealedEntry> entries) {
    entries.forEach(entry -> journal.pipeInput(entry.entry().game(), entry));
  }

  private GameView view(String game) {
    return GameView.open(store, EntryFormats.RELEASED, game).orElseThrow();
  }

  private List<String> keys() {
    List<String> keys = new ArrayList<>();
    try (KeyValueIterator<String, byte[]> all = store.all()) {
      all.forEachRemaining(pair -> keys.add(pair.key));
    }
    return keys;
  }

  private List<String> deadLetters() {
    return driver
        .createOutputTopic(
            Topic.DEAD_LETTERS.name(),
            new StringDeserializer(),
            Topic.DEAD_LETTERS.serde(registry).deserializer())
        .readValuesToList()
        .stream()
        .map(DeadLetter::detail)
        .toList();
  }
}
