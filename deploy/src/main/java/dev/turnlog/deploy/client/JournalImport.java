package dev.turnlog.deploy.client;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.ImportEntry;
import dev.turnlog.schemas.Outcome;
import dev.turnlog.schemas.Reply;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Sends a journal to a service, in batches. */
public final class JournalImport {
  private static final int BATCH_BYTES = 1 << 20;
  private static final int BATCH_ENTRIES = 500;

  private JournalImport() {}

  /** Up to entry {@code head}. Returns how many entries were new. */
  public static long send(ServiceClient service, JournalSource journal, String game, long head)
      throws IOException {
    long added = 0;
    List<ImportEntry> batch = new ArrayList<>();
    int bytes = 0;
    try (JournalReader reader = journal.open()) {
      for (long sequence = 1; sequence <= head; sequence++) {
        SealedEntry entry = requireNonNull(reader.next());
        if (!batch.isEmpty()
            && (bytes + entry.bytes().length > BATCH_BYTES || batch.size() == BATCH_ENTRIES)) {
          added += submit(service, game, batch);
          batch.clear();
          bytes = 0;
        }
        batch.add(
            new ImportEntry(
                entry.format().ruleset(),
                entry.format().version(),
                ByteBuffer.wrap(entry.bytes()),
                head));
        bytes += entry.bytes().length;
      }
    }
    return added + submit(service, game, batch);
  }

  private static long submit(ServiceClient service, String game, List<ImportEntry> batch)
      throws IOException {
    List<Reply> replies = service.submit(game, batch);
    for (Reply reply : replies) {
      if (reply.refusal() != null)
        throw new BadInputException(
            "game " + game + ": refused by " + service + ": " + reply.refusal().detail());
    }
    return replies.stream().filter(reply -> reply.outcome() == Outcome.TAKEN).count();
  }
}
