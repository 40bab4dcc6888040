package dev.turnlog.processor.replay;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A journal that can be read more than once. */
public interface JournalSource {
  JournalReader open() throws IOException;

  static JournalSource of(Path file) {
    return () -> JournalReader.open(file);
  }

  /** Its game need not be installed, unless more is asked of an entry than its place and bytes. */
  static JournalSource ofAny(Path file) {
    return () -> JournalReader.openAny(Files.newInputStream(file));
  }

  /** Whether this journal holds all of another. A damaged one holds, and is held by, nothing. */
  default boolean startsWith(JournalSource start) throws IOException {
    try (JournalReader longer = open();
        JournalReader shorter = start.open()) {
      for (SealedEntry entry = shorter.next(); entry != null; entry = shorter.next()) {
        SealedEntry twin = longer.next();
        if (twin == null || !Arrays.equals(twin.bytes(), entry.bytes())) return false;
      }
      return true;
    } catch (BadInputException damage) {
      return false;
    }
  }
}
