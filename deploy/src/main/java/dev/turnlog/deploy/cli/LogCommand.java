package dev.turnlog.deploy.cli;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.processor.replay.Outline;
import dev.turnlog.projections.log.LogLine;
import dev.turnlog.projections.log.LogWriter;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List a journal's entries in words. Unlike audit, it decides nothing again.")
public final class LogCommand extends ConsoleCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PATH",
      description = "A journal file or a game directory.")
  private @Nullable Path path;

  @Option(names = "--turn", paramLabel = "T", description = "Only this turn.")
  private @Nullable Integer turn;

  @Option(names = "--player", paramLabel = "N", description = "Only what is about this player.")
  private @Nullable Integer player;

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      split = ",",
      description =
          "Only these: creation, command, close, rehost, correction, adoption, suspension, resumption.")
  private Set<LogLine.Kind> kinds = new HashSet<>();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private ServedGame served = new ServedGame();

  @Override
  public Integer call() throws IOException {
    try (JournalCopy journal = served.or(path, console)) {
      Outline outline = journal.read(Outline::of);
      long listed = journal.read(source -> list(source, outline));
      if (json) console.emit(listed == 0 ? "[ ]\n" : " ]\n");
      else if (listed == 0) console.say("No entry fits.");
      if (outline.firstBroken() == null) return ExitStatus.DONE;
      console.complain(
          journal.name()
              + ": the hash chain breaks at entry "
              + outline.firstBroken()
              + "; 'turnlog audit' says how");
      return ExitStatus.DIFFERENCE;
    }
  }

  /** One at a time, so that a journal of any length fits. Returns how many it has printed. */
  private long list(JournalSource source, Outline outline) throws IOException {
    LogWriter writer = new LogWriter();
    long listed = 0;
    try (JournalReader reader = source.open()) {
      for (SealedEntry next = reader.next(); next != null; next = reader.next()) {
        LogLine line =
            wanted(writer.next(next, outline.voiderOf(next.entry().sequence()).orElse(null)))
                .orElse(null);
        if (line == null) continue;
        if (json) {
          console.emit((listed == 0 ? "[ " : ", ") + Json.of(line).strip());
        } else {
          if (listed == 0) console.say("Entry  Turn  What");
          rowsOf(line).forEach(console::say);
        }
        listed++;
      }
    }
    return listed;
  }

  private Optional<LogLine> wanted(LogLine line) {
    return Optional.of(line)
        .filter(one -> turn == null || one.turn() == turn)
        .flatMap(one -> player == null ? Optional.of(one) : one.about(player))
        .flatMap(one -> kinds.isEmpty() ? Optional.of(one) : one.ofKind(kinds));
  }

  private static Stream<String> rowsOf(LogLine line) {
    String voided = line.voidedBy() == null ? "" : "VOID since entry " + line.voidedBy() + ": ";
    return Stream.concat(
        Stream.of(
            String.format(
                Locale.ROOT, "%5d %5d  %s%s", line.entry(), line.turn(), voided, line.text())),
        line.details().stream()
            .map(detail -> " ".repeat(15) + "Player " + detail.player() + " " + detail.text()));
  }
}
