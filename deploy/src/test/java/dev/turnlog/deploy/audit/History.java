package dev.turnlog.deploy.audit;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.signed.CommandReceipt;
import dev.turnlog.schemas.signed.TurnNote;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A game of raiders that a host, honest or not, has made from a list of inputs. */
record History(List<SealedEntry> entries) {
  static final Input CREATION = Rulesets.RELEASED.newGame("raiders", List.of(), 1, 1);

  static History of(List<Input> inputs) {
    Engine engine = new Engine(Rulesets.RELEASED);
    GameMemory memory = GameMemory.forReplay("g", IntStream.range(0, 100).boxed().collect(toSet()));
    List<SealedEntry> entries = new ArrayList<>();
    for (Input input : inputs) {
      if (engine.take(memory, input) instanceof Verdict.Taken taken) entries.add(taken.sealed());
    }
    return new History(entries);
  }

  static Command command(int turn, String text) {
    return new Command("id-" + turn + text.length(), "g", 1, turn, text);
  }

  static CloseTurn close(int turn) {
    return new CloseTurn(turn, CloseCause.DEADLINE);
  }

  static RehostTurn rehost(String id, int turn) {
    return new RehostTurn(id, new CloseTurn(turn, CloseCause.HOST));
  }

  List<TurnNote> notes() {
    return entries.stream().flatMap(one -> TurnNote.of(one.entry()).stream()).toList();
  }

  List<CommandReceipt> receipts() {
    return entries.stream().flatMap(one -> CommandReceipt.of(one.entry()).stream()).toList();
  }

  Path savedAs(Path file) throws IOException {
    JournalFile.append(file, entries);
    return file;
  }
}
