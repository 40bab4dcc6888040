package dev.turnlog.projections.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.DeadLetter;
import dev.turnlog.schemas.Defect;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.OpenTurn;
import dev.turnlog.schemas.wire.JournalSerde;
import dev.turnlog.schemas.wire.SchemaRegistry;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Files each entry of the journal topic. A first entry that comes again starts a rebuild of its
 * game. A record that fits nowhere becomes a dead letter, and the game stays as it was.
 */
final class Indexer implements Processor<String, byte[], @Nullable String, Object> {
  private static final Logger LOG = LoggerFactory.getLogger(Indexer.class);

  private final Consumer<String> onFiled;
  private final JournalSerde journal;
  private final KeySpace<SealedEntry> entries;

  /** The games whose last record was a dead letter: all that follows a gap has the same cause. */
  private final Set<String> reported = new HashSet<>();

  private ProcessorContext<@Nullable String, Object> context;
  private KeyValueStore<String, byte[]> store;
  private Discards discards;

  @SuppressWarnings("NullAway.Init") // Streams calls init first
  Indexer(SchemaRegistry registry, EntryFormats formats, Consumer<String> onFiled) {
    this.onFiled = onFiled;
    journal = new JournalSerde(registry, formats);
    entries = KeySpace.entries(formats);
  }

  @Override
  public void init(ProcessorContext<@Nullable String, Object> context) {
    this.context = context;
    store = context.getStateStore(ProjectionTopology.STORE);
    discards = new Discards(store);
    reported.clear();
    LookupMigration migration = new LookupMigration(store, entries, this::tellOpenTurn);
    context.schedule(
        Duration.ofMillis(100),
        PunctuationType.WALL_CLOCK_TIME,
        now -> {
          discards.deleteSome(now);
          migration.migrateSome();
        });
  }

  @Override
  public void process(Record<String, byte[]> record) {
    String game = requireNonNullElse(record.key(), "");
    try {
      SealedEntry sealed = journal.decode(requireNonNullElse(record.value(), new byte[0]));
      if (!sealed.entry().game().equals(game) || !GameId.isValid(game))
        throw new BadInputException("its key is not its game's id");
      if (!sealed.entry().hash().equals(sealed.computedHash()))
        throw new BadInputException(
            "entry " + sealed.entry().sequence() + " does not match its hash");
      file(sealed, record.timestamp());
      reported.remove(game);
      onFiled.accept(game);
    } catch (SerializationException e) {
      report(game, Defect.UNDECODABLE, e, record.timestamp());
    } catch (BadInputException | KeySpace.UnreadableException e) {
      report(game, Defect.OTHER, e, record.timestamp());
    }
  }

  private void file(SealedEntry sealed, long appended) {
    Entry entry = sealed.entry();
    Copies copies = Copies.of(store, entry.game());
    GameIndex live = index(copies.liveName());
    Optional<JournalHead> stored = entry.sequence() == 1 ? readableHead(live) : live.head();
    JournalHead head = stored.orElseGet(() -> JournalHead.before(sealed));
    if (head.isFollowedBy(entry)) {
      JournalHead next = live.append(head, sealed, appended);
      GameSummary summary = next.summary();
      if (OpenTurns.dependOn(summary.ruleset(), entry)) {
        OpenTurn turn = live.turnAt(next);
        if (turn.sequence() == entry.sequence())
          context.forward(new Record<>(entry.game(), turn, appended));
      }
      if (!summary.equals(head.summary()))
        context.forward(new Record<>(entry.game(), summary, appended));
    } else {
      rebuild(copies, head, sealed, appended);
    }
  }

  private void rebuild(Copies copies, JournalHead live, SealedEntry sealed, long appended) {
    Entry entry = sealed.entry();
    if (JournalHead.before(sealed).isFollowedBy(entry)) {
      copies.draftName().ifPresent(this::discard);
      copies = copies.withNewDraft();
      copies.saveIn(store);
    }
    GameIndex draft = index(copies.draftName().orElse(copies.liveName()));
    JournalHead head = draft.head().orElseGet(() -> JournalHead.before(sealed));
    if (!head.isFollowedBy(entry))
      throw new BadInputException(
          "entry %s does not follow entry %s".formatted(entry.sequence(), head.sequence()));
    if (entry.sequence() == live.sequence() && !entry.hash().equals(live.hash()))
      throw new BadInputException(
          "entry " + entry.sequence() + " differs from the projections' copy");
    JournalHead next = draft.append(head, sealed, appended);
    if (next.sequence() < live.sequence()) return;
    copies.withDraftLive().saveIn(store);
    discard(copies.liveName());
    context.forward(new Record<>(entry.game(), draft.turnAt(next), appended));
    context.forward(new Record<>(entry.game(), next.summary(), appended));
  }

  /** Once for each game that this node takes on, since an older release may have held it before. */
  private void tellOpenTurn(GameIndex copy) {
    copy.head()
        .filter(head -> Copies.of(store, head.summary().game()).liveName().equals(copy.name()))
        .map(copy::turnAt)
        .ifPresent(
            turn ->
                context.forward(new Record<>(turn.game(), turn, context.currentSystemTimeMs())));
  }

  /** A copy that cannot be read is no use to keep, and is written over. */
  private static Optional<JournalHead> readableHead(GameIndex copy) {
    try {
      return copy.head();
    } catch (KeySpace.UnreadableException e) {
      return Optional.empty();
    }
  }

  private void discard(String copy) {
    discards.add(copy, context.currentSystemTimeMs());
  }

  private GameIndex index(String copy) {
    return new GameIndex(store, entries, copy);
  }

  private void report(String game, Defect defect, Exception cause, long appended) {
    if (!reported.add(game)) return;
    RecordMetadata origin = context.recordMetadata().orElseThrow();
    String detail = "the journal of game " + Text.quote(game) + " is broken: " + cause.getMessage();
    LOG.warn("{}-{}@{}: {}", origin.topic(), origin.partition(), origin.offset(), detail);
    DeadLetter letter =
        new DeadLetter(
            origin.topic(),
            origin.partition(),
            origin.offset(),
            defect,
            detail,
            GameId.isValid(game) ? UTF_8.encode(game) : null,
            null);
    context.forward(new Record<@Nullable String, Object>(null, letter, appended));
  }
}
