package dev.turnlog.projections.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.DeadLetter;
import dev.turnlog.schemas.Defect;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives the journal topic to the {@link Indexer}. A record that cannot be filed becomes a dead
 * letter, and all other games go on.
 */
final class IndexerProcessor extends ContextualProcessor<String, byte[], @Nullable String, Object> {
  private static final Logger LOG = LoggerFactory.getLogger(IndexerProcessor.class);

  private final Consumer<String> onFiled;
  private final JournalSerde journal;
  private final EntryFormats formats;

  /** The games whose last record was a dead letter: all that follows a gap has the same cause. */
  private final Set<String> reported = new HashSet<>();

  private Indexer indexer;
  private ParkedEntries parked;

  @SuppressWarnings("NullAway.Init") // Streams calls init first
  IndexerProcessor(SchemaRegistry registry, EntryFormats formats, Consumer<String> onFiled) {
    this.onFiled = onFiled;
    this.formats = formats;
    journal = new JournalSerde(registry, formats);
  }

  @Override
  public void init(ProcessorContext<@Nullable String, Object> context) {
    super.init(context);
    indexer = new Indexer(context.getStateStore(ProjectionTopology.STORE), formats);
    parked = new ParkedEntries(context.getStateStore(ProjectionTopology.STORE));
    reported.clear();
    context.schedule(
        Duration.ofMillis(100),
        PunctuationType.WALL_CLOCK_TIME,
        now -> {
          indexer.deleteSomeOldCopies(now);
          parked.releaseSome(this::release);
        });
  }

  @Override
  public void process(Record<String, byte[]> record) {
    withEntryOf(
        record,
        read -> {
          if (read.format().isUnread() || parked.holds(record.key()))
            parked.add(record, read.entry().sequence());
          else file(read, record.timestamp());
        });
  }

  private boolean release(Record<String, byte[]> record) {
    if (journal.decode(record.value()).format().isUnread()) return false;
    withEntryOf(record, read -> file(read, record.timestamp()));
    return true;
  }

  private void file(SealedEntry sealed, long appendedEpochMillis) {
    String game = sealed.entry().game();
    indexer
        .file(sealed, appendedEpochMillis, context().currentSystemTimeMs())
        .ifPresent(status -> context().forward(new Record<>(game, status, appendedEpochMillis)));
    reported.remove(game);
    onFiled.accept(game);
  }

  private void withEntryOf(Record<String, byte[]> record, Consumer<SealedEntry> action) {
    String game = requireNonNullElse(record.key(), "");
    try {
      SealedEntry sealed = journal.decode(requireNonNullElse(record.value(), new byte[0]));
      if (!sealed.entry().game().equals(game) || !GameId.isValid(game))
        throw new BadInputException("its key is not its game's id");
      if (!sealed.entry().hash().equals(sealed.computedHash()))
        throw new BadInputException(
            "entry " + sealed.entry().sequence() + " does not match its hash");
      action.accept(sealed);
    } catch (SerializationException e) {
      report(record, Defect.UNDECODABLE, "is broken: " + e.getMessage(), null);
    } catch (BadInputException | KeySpace.UnreadableException e) {
      report(record, Defect.OTHER, "is broken: " + e.getMessage(), null);
    } catch (KafkaException notThisGamesFault) {
      throw notThisGamesFault;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      // Its message could quote a player's secrets, which a dead letter must not hold.
      report(
          record,
          Defect.OTHER,
          "cannot be shown, since its ruleset's code has failed with " + e.getClass().getName(),
          e);
    }
  }

  private void report(
      Record<String, ?> record, Defect defect, String fault, @Nullable Throwable trace) {
    String game = requireNonNullElse(record.key(), "");
    if (!reported.add(game)) return;
    // A record that was parked has no offset any more.
    long offset =
        context()
            .recordMetadata()
            .filter(origin -> origin.topic() != null)
            .map(RecordMetadata::offset)
            .orElse(-1L);
    int partition = context().taskId().partition();
    String detail = "the journal of game " + Text.quote(game) + " " + fault;
    LOG.warn("{}-{}@{}: {}", Topic.JOURNAL, partition, offset, detail, trace);
    DeadLetter letter =
        new DeadLetter(
            Topic.JOURNAL,
            partition,
            offset,
            defect,
            detail,
            GameId.isValid(game) ? UTF_8.encode(game) : null,
            null);
    context().forward(new Record<@Nullable String, Object>(null, letter, record.timestamp()));
  }
}
