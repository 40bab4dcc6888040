package dev.turnlog.processor.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.Announced;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Journaled;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.journal.JournalReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SortedMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;

/**
 * Audits every game of a running service, and its topics against the journals. It reads the
 * journals before the topics, which must then hold all of them. Play can go on: where a topic is
 * further, the journal is read again.
 */
public final class ServiceAudit implements Closeable {
  private static final Duration LAG_ALLOWED = Duration.ofSeconds(10);

  /** What an audit asks of a service. */
  public interface Source {
    /** Every game's id, with a sequence that its journal has reached. */
    SortedMap<String, Long> games() throws IOException;

    /** Copies a game's journal to a stream. Returns false if the service has no such game. */
    boolean fetchJournal(String game, OutputStream to) throws IOException;

    /** Copies all committed records of the announcement topics to a stream. */
    void fetchAnnouncements(OutputStream to) throws IOException;

    /** Likewise for the journal topic. */
    void fetchJournalTopic(OutputStream to) throws IOException;
  }

  /** Gives the statements of the restores that a game has been through, as its witness. */
  public interface Restores {
    NoteWitness of(String game) throws IOException;
  }

  private record Spools(TopicSpool<Announced> announced, TopicSpool<Journaled> journaled) {
    Stream<TopicSpool<?>> all() {
      return Stream.of(announced, journaled);
    }
  }

  private final Source service;
  private final Restores restores;
  private final Path scratch = Files.createTempDirectory("turnlog-audit");

  public ServiceAudit(Source service, Restores restores) throws IOException {
    this.restores = restores;
    this.service = service;
  }

  /** One task per game, and per key on the topics that is no game's. */
  public List<Callable<Finding>> tasks() throws IOException {
    SortedMap<String, Long> due = service.games();
    for (String game : List.copyOf(due.keySet()))
      due.merge(game, fetch(game) ? entriesOf(game) : 0, Math::max);
    Spools topics = fetchTopics();
    topics
        .all()
        .flatMap(spool -> spool.keys().keySet().stream())
        .forEach(key -> due.putIfAbsent(key, 0L));
    long caughtUpNanos = System.nanoTime() + LAG_ALLOWED.toNanos();
    return due.entrySet().stream()
        .<Callable<Finding>>map(
            game ->
                () -> {
                  awaitProjections(game.getKey(), topics, caughtUpNanos);
                  return audit(game.getKey(), game.getValue(), topics);
                })
        .toList();
  }

  @Override
  public void close() throws IOException {
    Utils.delete(scratch.toFile());
  }

  private Spools fetchTopics() throws IOException {
    Path announced = scratch.resolve("announced");
    Path journaled = scratch.resolve("journaled");

    try (OutputStream first = Files.newOutputStream(announced);
        OutputStream second = Files.newOutputStream(journaled)) {
      service.fetchAnnouncements(first);
      service.fetchJournalTopic(second);
    }
    return new Spools(
        new TopicSpool<>(announced, Announced.CODEC, TopicWitness::originOf, scratch),
        new TopicSpool<>(journaled, Journaled.CODEC, JournalTopicWitness::originOf, scratch));
  }

  /** The journals come from the projections, which may lag behind the topics for a moment. */
  private void awaitProjections(String game, Spools topics, long caughtUpNanos)
      throws IOException, InterruptedException {
    long last = topics.all().mapToLong(spool -> spool.lastSequence(game)).max().orElseThrow();
    for (int tries = 0; entriesOf(game) < last; tries++) {
      if (tries > 0 && System.nanoTime() - caughtUpNanos > 0) return;
      if (tries > 0) Thread.sleep(500);
      fetch(game);
    }
  }

  private Finding audit(String game, long dueUpTo, Spools topics) throws IOException {
    if (!Files.exists(copyOf(game))) return stray(game, topics);
    NoteWitness declared = restores.of(game);
    try (TopicSpool<Announced>.Cursor announced = topics.announced().new Cursor(game);
        TopicSpool<Journaled>.Cursor journaled = topics.journaled().new Cursor(game)) {
      return declared.judge(
          Audit.of(
              game,
              JournalSource.of(copyOf(game)),
              List.of(
                  new JournalTopicWitness(journaled, dueUpTo),
                  new TopicWitness(announced, dueUpTo),
                  declared.asWitness())));
    }
  }

  private static Finding stray(String key, Spools topics) {
    String place =
        topics
            .all()
            .flatMap(spool -> Stream.ofNullable(spool.keys().get(key)))
            .findFirst()
            .map(TopicSpool.Origin::place)
            .orElse("the list of games");
    Discrepancy stray =
        new Discrepancy(
            new Discrepancy.Place(Text.quote(key), 0, 0),
            new Discrepancy.Difference(place, "about a game that has no journal", "absent"));
    return new Finding(
        key,
        Finding.Status.DIFFERENT,
        null,
        0,
        0,
        null,
        List.of(),
        Audit.differenceOf(stray),
        stray.getMessage());
  }

  /** Returns whether the service has the game. */
  private boolean fetch(String game) throws IOException {
    boolean found;
    try (OutputStream out = Files.newOutputStream(copyOf(game))) {
      found = GameId.isValid(game) && service.fetchJournal(game, out);
    }
    if (!found) Files.delete(copyOf(game));
    return found;
  }

  /** Up to any damage, which the audit itself will name. */
  private long entriesOf(String game) throws IOException {
    if (!Files.exists(copyOf(game))) return 0;
    long entries = 0;
    try (JournalReader reader = JournalReader.openAny(Files.newInputStream(copyOf(game)))) {
      while (reader.next() != null) entries++;
    } catch (BadInputException damage) {
      return entries;
    }
    return entries;
  }

  /** Keys come from outside, so none becomes a file name. */
  private Path copyOf(String game) {
    return scratch.resolve(Sha256.hex(game.getBytes(UTF_8)) + ".avro");
  }
}
