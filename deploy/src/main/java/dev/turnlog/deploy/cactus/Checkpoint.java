package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.journal.RemoteJournal;
import dev.turnlog.deploy.journal.SignedJournal;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.avro.Codecs;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;

/**
 * The game as of its last close, so that the next turn need not replay all earlier ones. The file
 * lies beside a journal file, or for a service's game in the game directory. It is used only if the
 * journal still is what it was, and may be deleted.
 *
 * @param head the engine's own bytes
 */
record Checkpoint(long journalChecksum, String game, ByteBuffer head, Chronicle.Start start) {

  private static final Codec<Checkpoint> LAYOUT =
      Codecs.versioned(
          2,
          Codecs.of(
              (out, saved) -> {
                out.writeLong(saved.journalChecksum);
                out.writeString(saved.game);
                out.writeBytes(saved.head);
                out.writeString(saved.start.hash());
                Snapshot.CODEC.write(out, saved.start.state());
                CactusSettings.CODEC.write(out, saved.start.settings());
                out.writeBoolean(saved.start.shadowed());
              },
              in ->
                  new Checkpoint(
                      in.readLong(),
                      in.readString(),
                      in.readBytes(null),
                      new Chronicle.Start(
                          in.readString(),
                          Snapshot.CODEC.read(in),
                          CactusSettings.CODEC.read(in),
                          in.readBoolean()))));

  /** Only right after a close: anything later is news that the next turn's reports must tell. */
  static void save(JournalHome home, Folder game, GameMemory memory, Chronicle chronicle)
      throws IOException {
    if (chronicle
        .scoredTurn()
        .filter(scored -> scored.closing().sequence() == memory.sequence())
        .isEmpty()) return;
    Chronicle.Start start =
        new Chronicle.Start(
            memory.hash(),
            chronicle.state().orElseThrow(),
            chronicle.settings().orElseThrow(),
            chronicle.isShadowed());
    byte[] content =
        LAYOUT.encode(
            new Checkpoint(
                checksumOf(home),
                memory.id(),
                ByteBuffer.wrap(memory.checkpoint(TurnDecision.RULES)),
                start));
    AtomicFile.write(
        fileOf(home, game),
        ByteBuffer.allocate(Long.BYTES + content.length)
            .putLong(checksumOf(content, 0))
            .put(content)
            .array());
  }

  /** For the usual run: a new turn, in a directory that is as the last run left it. */
  static Optional<Checkpoint> find(
      JournalHome home, Folder game, int turn, Optional<Snapshot> onDisk) throws IOException {
    try {
      return load(home, game)
          .filter(
              saved ->
                  onDisk.equals(Optional.of(saved.start.state()))
                      && saved.start.state().turn() < turn);
    } catch (BadInputException fromAnotherRelease) {
      return Optional.empty();
    }
  }

  /**
   * Goes on from here with what a service has taken since. Empty if that is anything but the {@code
   * expected}, or if anything is amiss; a replay then finds out what.
   */
  Optional<JournalSession<Chronicle>> resume(
      JournalHome home, TurnFiles files, Predicate<Input> expected) throws IOException {
    GameMemory memory;
    try {
      memory = GameMemory.fromCheckpoint(game, Codecs.toArray(head), TurnDecision.RULES);
    } catch (BadInputException fromAnotherRelease) {
      return Optional.empty();
    }
    Chronicle chronicle =
        Chronicle.resuming(files.turn(), memory.rulesVersion(), files.galaxy(), start);
    return home instanceof RemoteJournal remote && !catchUp(remote, memory, chronicle, expected)
        ? Optional.empty()
        : Optional.of(new JournalSession<>(home, TurnDecision.RULES, memory, chronicle));
  }

  private static boolean catchUp(
      RemoteJournal remote, GameMemory memory, Chronicle chronicle, Predicate<Input> expected)
      throws IOException {
    Optional<List<SealedEntry>> news =
        remote
            .fetchAfter(memory, TurnDecision.RULES.formats())
            .filter(
                entries -> entries.stream().allMatch(next -> expected.test(next.entry().input())));
    Engine engine = new Engine(TurnDecision.RULES);
    try {
      news.orElse(List.of()).forEach(next -> chronicle.accept(engine.verify(memory, next).entry()));
      return news.isPresent();
    } catch (Discrepancy damage) {
      return false;
    }
  }

  private static Path fileOf(JournalHome home, Folder game) {
    return LocalJournal.checkpointOf(home.wholeFile().orElse(LocalJournal.in(game).file()));
  }

  private static Optional<Checkpoint> load(JournalHome home, Folder game) throws IOException {
    // A key's copy is ahead of the file that the checkpoint was made from.
    if (home instanceof SignedJournal) return Optional.empty();
    Path file = fileOf(home, game);
    if (!Files.isRegularFile(file)
        || !home.wholeFile().map(Files::isRegularFile).orElse(home instanceof RemoteJournal)
        || Files.size(file) > Limits.ENTRY_BYTES) return Optional.empty();
    byte[] bytes = Files.readAllBytes(file);
    if (bytes.length < Long.BYTES
        || ByteBuffer.wrap(bytes).getLong() != checksumOf(bytes, Long.BYTES))
      return Optional.empty();
    Checkpoint saved = LAYOUT.decode(bytes, Long.BYTES);
    return saved.journalChecksum == checksumOf(home) ? Optional.of(saved) : Optional.empty();
  }

  /**
   * For a service's game it covers the file left behind, which the service was found to hold. It is
   * then negative, so that no run on that file takes the checkpoint for its own.
   */
  private static long checksumOf(JournalHome home) throws IOException {
    if (!(home instanceof RemoteJournal remote)) return checksumOf(home.wholeFile().orElseThrow());
    return ~(remote.leftBehind().isPresent() ? checksumOf(remote.leftBehind().get().file()) : 0);
  }

  /**
   * This guards against damage only, at a fraction of SHA-256's cost in a cold JVM. Against fraud
   * there is the audit.
   */
  private static long checksumOf(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      CRC32 checksum = new CRC32();
      ByteBuffer part = ByteBuffer.allocateDirect(256 << 10);
      while (channel.read(part.clear()) >= 0) checksum.update(part.flip());
      return channel.position() << 32 | checksum.getValue();
    }
  }

  private static long checksumOf(byte[] bytes, int offset) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, offset, bytes.length - offset);
    return checksum.getValue();
  }
}
