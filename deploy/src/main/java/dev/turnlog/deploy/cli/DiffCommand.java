package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.replay.Outline;
import dev.turnlog.processor.replay.Parting;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.ledger.Table;
import dev.turnlog.projections.log.LogLine;
import dev.turnlog.projections.log.LogWriter;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.JournalReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Say where two journals part and what differs, and exit with 1 if anything does.")
public final class DiffCommand extends ConsoleCommand {
  @Parameters(index = "0", paramLabel = "A", description = "A journal file or a game directory.")
  private Path first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "B",
      description = "Another, unless --game names it.")
  private @Nullable Path second;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Mixin private ServedGame served = new ServedGame();

  /** PREFIX says that one journal is the start of the other. */
  enum Relation {
    SAME,
    PREFIX,
    FORKED
  }

  /** {@code parting} is this journal's first entry that the other lacks; null if it has none. */
  record Side(
      String source,
      String game,
      long entries,
      @Nullable LogLine parting,
      @Nullable StandingsPublished standings) {}

  record Field(String field, String a, String b) {}

  /** {@code shared} is the number of entries that both start with. */
  record Result(Relation relation, long shared, Side a, Side b, @Nullable Field difference) {}

  @Override
  public Integer call() throws IOException {
    Result result;
    try (JournalCopy a = JournalCopy.at(first, console);
        JournalCopy b = served.or(second, console)) {
      result = compare(a, b);
    }
    if (json) console.emit(Json.of(result));
    else print(result);
    return result.relation() == Relation.SAME ? ExitStatus.DONE : ExitStatus.DIFFERENCE;
  }

  private static Result compare(JournalCopy a, JournalCopy b) throws IOException {
    Outline one = a.read(Outline::of);
    Outline other = b.read(Outline::of);
    Parting parting = Parting.of(a.source(), b.source()).orElse(null);
    long shared = parting == null ? one.entries() : parting.entry() - 1;
    Discrepancy.Difference found =
        parting != null && parting.isFork() ? parting.difference() : null;
    return new Result(
        parting == null ? Relation.SAME : parting.isFork() ? Relation.FORKED : Relation.PREFIX,
        shared,
        side(a, one, shared),
        side(b, other, shared),
        found == null ? null : new Field(found.field(), found.recorded(), found.recomputed()));
  }

  private static Side side(JournalCopy journal, Outline outline, long shared) throws IOException {
    LogLine line = null;
    if (outline.entries() > shared) {
      LogWriter writer = new LogWriter();
      try (JournalReader reader = journal.source().open()) {
        for (long entry = 1; entry <= shared + 1; entry++)
          line = writer.next(requireNonNull(reader.next()), outline.voiderOf(entry).orElse(null));
      }
    }
    return new Side(journal.name(), outline.game(), outline.entries(), line, outline.standings());
  }

  private void print(Result result) {
    String shared = Text.count(result.shared(), "entry", "entries");
    switch (result.relation()) {
      case SAME -> console.say("The two hold the same " + shared + ".");
      case PREFIX ->
          console.say(
              "One is the start of the other: they share "
                  + shared
                  + ", and neither contradicts the other.");
      case FORKED ->
          console.say(
              "They share " + shared + ", and part at entry " + (result.shared() + 1) + ".");
    }
    if (result.relation() == Relation.SAME) return;
    printSide("A", result.a(), result.b());
    printSide("B", result.b(), result.a());
    Field field = result.difference();
    // Of two inputs of different kinds, the lines above have said all.
    if (field != null && !field.field().equals("input"))
      console.say(
          "First difference: %s is %s in A, and %s in B."
              .formatted(field.field(), field.a(), field.b()));
    printScores(result.a().standings(), result.b().standings());
  }

  private void printSide(String letter, Side side, Side other) {
    console.say(
        "%s is %s, with %s."
            .formatted(letter, side.source(), Text.count(side.entries(), "entry", "entries")));
    LogLine line = side.parting();
    if (line == null) return;
    console.say("   entry %s, turn %s: %s".formatted(line.entry(), line.turn(), line.text()));
    Set<Presenter.Detail> both =
        new HashSet<>(other.parting() == null ? List.of() : other.parting().details());
    for (Presenter.Detail detail : line.details()) {
      if (other.parting() != null
          && other.parting().kind() == line.kind()
          && !both.contains(detail))
        console.say("      Player " + detail.player() + " " + detail.text());
    }
  }

  private void printScores(@Nullable StandingsPublished a, @Nullable StandingsPublished b) {
    if (a == null || b == null) return;
    Map<Integer, Object> inA = totals(a);
    Map<Integer, Object> inB = totals(b);
    if (inA.equals(inB)) {
      console.say("Both end with the same scores.");
      return;
    }
    Table table = new Table("Player", "A after turn " + a.turn(), "B after turn " + b.turn());
    Stream.concat(inA.keySet().stream(), inB.keySet().stream())
        .distinct()
        .sorted()
        .filter(player -> !Objects.equals(inA.get(player), inB.get(player)))
        .forEach(
            player ->
                table.row(player, inA.getOrDefault(player, ""), inB.getOrDefault(player, "")));
    table.aligned().forEach(console::say);
  }

  private static Map<Integer, Object> totals(StandingsPublished scores) {
    return scores.standings().stream()
        .collect(toMap(Standing::player, Standing::total, (one, other) -> one));
  }
}
