package dev.turnlog.deploy.bench;

import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.node.Backend;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.HostPhase;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import dev.turnlog.schemas.wire.WireSerde;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The realistic game: 500 owned planets, 11 players, changing owners and 20 commands a turn. */
final class Workload {
  private Workload() {}

  /** Voting never opens, so that players go on building however long the game is. */
  static SampleGame game(int number) {
    return new SampleGame(
        "game-" + number,
        number,
        List.of(new Setting("VoteTurn", "32767"), new Setting("FinishScore", "32767")),
        Cactus.PLANETS);
  }

  /** The journal file of one such game, each command an entry of its own. */
  static byte[] journal(int turns) throws IOException {
    SampleGame game = game(0);
    Engine engine = new Engine(Rulesets.RELEASED);
    GameMemory memory = GameMemory.forReplay(game.id(), Set.of());
    List<SealedEntry> entries = new ArrayList<>();
    Consumer<Input> take =
        input -> entries.add(((Verdict.Taken) engine.take(memory, input)).sealed());
    take.accept(game.creation());
    for (int i = 0; i < turns; i++) {
      SampleGame.Turn turn = game.nextTurn();
      turn.commands().forEach(take);
      take.accept(turn.close());
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    JournalFile.write(entries.get(0).format(), entries.iterator(), file);
    return file.toByteArray();
  }

  /** Puts games on the inbound topics turn by turn, without waiting for verdicts. */
  static void produce(Backend backend, int firstGame, int games, int turns) {
    produce(backend, firstGame, games, turns, SampleGame::nextTurn);
  }

  static void produce(
      Backend backend,
      int firstGame,
      int games,
      int turns,
      Function<SampleGame, SampleGame.Turn> next) {
    SchemaRegistry registry = backend.schemaRegistry();
    WireSerde<Command> commands = Topic.COMMANDS.serde(registry);
    WireSerde<HostPhase> phases = Topic.HOST_PHASES.serde(registry);
    List<SampleGame> all =
        IntStream.range(firstGame, firstGame + games).mapToObj(Workload::game).toList();
    Map<String, Object> config = backend.connection();
    config.putAll(
        Map.of(
            ProducerConfig.COMPRESSION_TYPE_CONFIG,
            "lz4",
            ProducerConfig.BATCH_SIZE_CONFIG,
            256 << 10));
    try (KafkaProducer<String, byte[]> producer =
        new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer())) {
      send(
          producer,
          all.stream()
              .map(
                  game ->
                      new ProducerRecord<>(
                          Topic.HOST_PHASES.name(),
                          game.id(),
                          phases.encode(new HostPhase(game.id(), game.creation())))));
      for (int turn = 1; turn <= turns; turn++) {
        Map<String, SampleGame.Turn> round = new LinkedHashMap<>();
        for (SampleGame game : all) round.put(game.id(), next.apply(game));
        send(
            producer,
            round.values().stream()
                .flatMap(t -> t.commands().stream())
                .map(
                    c ->
                        new ProducerRecord<>(Topic.COMMANDS.name(), c.game(), commands.encode(c))));
        send(
            producer,
            round.entrySet().stream()
                .map(
                    t ->
                        new ProducerRecord<>(
                            Topic.HOST_PHASES.name(),
                            t.getKey(),
                            phases.encode(new HostPhase(t.getKey(), t.getValue().close())))));
      }
    }
  }

  /** The next turn as {@code host --server} sends it: one record, with the commands inside. */
  static SampleGame.Turn nextTurnFromFiles(SampleGame game) {
    SampleGame.Turn turn = game.nextTurn();
    AuxHost2 c = turn.close();
    List<CommandLine> lines =
        turn.commands().stream()
            .map(
                command ->
                    new CommandLine(command.player(), Channel.COMMAND_FILE, null, command.text()))
            .toList();
    return new SampleGame.Turn(
        List.of(),
        new AuxHost2(c.turn(), c.settings(), c.activePlayers(), c.colonies(), lines, c.galaxy()));
  }

  /**
   * Streams merges the two topics by time of arrival, so each wave must land before the next sets
   * out.
   */
  private static void send(
      KafkaProducer<String, byte[]> producer, Stream<ProducerRecord<String, byte[]>> wave) {
    wave.forEach(
        record -> {
          var unused = producer.send(record);
        });
    producer.flush();
    LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
  }
}
