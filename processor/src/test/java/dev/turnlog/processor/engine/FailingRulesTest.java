package dev.turnlog.processor.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.ImportEntry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.RefusalCode;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.journal.EntryFormats;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Rules that fail outside decide and evolve. The engine must never throw because of them. */
class FailingRulesTest {
  enum Fault {
    ANNOUNCE,
    ENCODE,
    OVERSIZE,
    DECODE,
    LINK,
    EVOLVE
  }

  /** Counts closes, and fails once there have been {@code from} of them. */
  private record Counting(Fault fault, int from) implements Ruleset<Integer> {
    @Override
    public String name() {
      return "raiders";
    }

    @Override
    public int version() {
      return 1;
    }

    @Override
    public Integer initial() {
      return 0;
    }

    @Override
    public Optional<String> flawIn(Integer closes, Input input) {
      return Optional.empty();
    }

    @Override
    public List<Event> decide(Integer closes, Input input) {
      if (fault == Fault.LINK && closes + 1 >= from) throw new NoClassDefFoundError("bug");
      return List.of();
    }

    @Override
    public Integer evolve(Integer closes, Event event) {
      failIf(Fault.EVOLVE, closes);
      return event instanceof TurnClosed ? closes + 1 : closes;
    }

    @Override
    public List<Announcement> announce(Entry entry) {
      failIf(Fault.ANNOUNCE, entry.input() instanceof CloseTurn close ? close.turn() : 0);
      return List.of();
    }

    @Override
    public Codec<Integer> stateCodec() {
      return Codecs.of(
          (out, closes) -> {
            failIf(Fault.ENCODE, closes);
            out.writeInt(closes);
            out.writeBytes(
                new byte[fault == Fault.OVERSIZE && closes >= from ? Limits.ENTRY_BYTES : 0]);
          },
          in -> {
            int closes = in.readInt();
            in.readBytes(null);
            failIf(Fault.DECODE, closes);
            return closes;
          });
    }

    private void failIf(Fault kind, int closes) {
      if (fault == kind && closes >= from) throw new IllegalStateException("bug");
    }
  }

  private static final CreateGame CREATION = new CreateGame("raiders", 1, 1, List.of(), 0, 1, 0);

  @ParameterizedTest
  @CsvSource({"ANNOUNCE, bug", "ENCODE, bug", "LINK, bug", "OVERSIZE, the limit is"})
  void theGameIsSuspendedAsItStoodAndItsJournalVerifies(Fault fault, String cause)
      throws IOException {
    Table table = tableWith(fault, 2);
    table.entryOf(CREATION);
    table.entryOf(close(1));

    Verdict.Taken taken = (Verdict.Taken) table.take(close(2));

    assertThat(taken.entry().first(GameSuspended.class).orElseThrow().fault()).contains(cause);
    assertThat(taken.announcements()).isEmpty();
    assertThat(table.memory().openTurn()).isEqualTo(2);
    assertThat(table.refusalOf(close(2))).isEqualTo(RefusalCode.SUSPENDED);
    assertThat(table.replayed()).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource(names = {"ANNOUNCE", "ENCODE", "OVERSIZE"})
  void aGameThatFailsFromTheStartIsNotCreated(Fault fault) {
    assertThat(tableWith(fault, 0).refusalOf(CREATION)).isEqualTo(RefusalCode.INVALID);
  }

  @Test
  void aStateThatCannotBeReadBackRefusesItsGamesInputsWithTheCause() {
    Table table = tableWith(Fault.DECODE, 1);
    table.entryOf(CREATION);
    table.entryOf(close(1));

    assertThat(table.refusalOf(close(2))).isEqualTo(RefusalCode.OTHER);
    assertThat(((Verdict.Refused) table.take(close(2))).detail())
        .contains("cannot read the stored g/head", "bug");
  }

  @ParameterizedTest
  @EnumSource(names = {"ANNOUNCE", "ENCODE", "OVERSIZE"})
  void anImportedEntryOnWhichTheyFailIsRefused(Fault fault) {
    Table source = tableWith(fault, 9);
    source.entryOf(CREATION);
    source.entryOf(close(1));
    Table target = tableWith(fault, 1);
    target.entryOf(importOf(source, 0));

    assertThat(target.refusalOf(importOf(source, 1))).isEqualTo(RefusalCode.OTHER);
  }

  @Test
  void anInputThatTheyAllowButTheirEntriesCannotHoldIsRefused() {
    Table table = tableWith(Fault.ENCODE, 9);
    table.entryOf(CREATION);
    assertThat(
            table.refusalOf(
                new AuxHost2(1, CactusOption.defaults(), List.of(), List.of(), List.of(), null)))
        .isEqualTo(RefusalCode.INVALID);
    table.entryOf(close(1));
  }

  @Test
  void aResumeOnWhichTheyFailTooIsRefused() {
    Table table = tableWith(Fault.EVOLVE, 1);
    table.entryOf(CREATION);
    table.entryOf(close(1));
    table.take(close(2));
    assertThat(table.take(new ResumeGame("r", null))).isInstanceOf(Verdict.Refused.class);
  }

  private static ImportEntry importOf(Table source, int index) {
    return new ImportEntry("raiders", 1, ByteBuffer.wrap(source.journal.get(index).bytes()), 2);
  }

  private static Table tableWith(Fault fault, int from) {
    return new Table(new Rulebook(List.of(new Counting(fault, from)), EntryFormats.RELEASED));
  }

  private static CloseTurn close(int turn) {
    return new CloseTurn(turn, CloseCause.HOST);
  }
}
