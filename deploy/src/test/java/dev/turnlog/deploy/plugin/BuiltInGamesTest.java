package dev.turnlog.deploy.plugin;

import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.cactus.game.CactusGame;
import dev.turnlog.deploy.dwarfs.DwarfsGame;
import dev.turnlog.deploy.raiders.RaidersGame;
import dev.turnlog.deploy.testkit.GameKit;
import dev.turnlog.deploy.zerox.ZeroxGame;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.journal.SealedEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Nested;

class BuiltInGamesTest {
  abstract static class BuiltIn extends GameKit {
    private final GamePlugin game;

    BuiltIn(GamePlugin game) {
      this.game = game;
    }

    @Override
    protected GamePlugin game() {
      return game;
    }

    @Override
    protected Path savedJournals() {
      return Path.of("src/test/resources/golden");
    }
  }

  @Nested
  class OfCactus extends BuiltIn {
    OfCactus() {
      super(new CactusGame());
    }

    @Override
    protected List<SealedEntry> play(long seed) {
      SampleGame sample = new SampleGame("sample", seed, List.of(), 60);
      List<Input> inputs = new ArrayList<>(List.of(sample.creation()));
      for (int turn = 1; turn <= 30; turn++) {
        SampleGame.Turn next = sample.nextTurn();
        inputs.addAll(next.commands());
        inputs.add(next.close());
      }
      Engine engine = new Engine(Rulesets.RELEASED);
      GameMemory memory = GameMemory.forReplay(sample.id(), Set.of());
      return inputs.stream()
          .map(input -> ((Verdict.Taken) engine.take(memory, input)).sealed())
          .toList();
    }
  }

  @Nested
  class OfDwarfs extends BuiltIn {
    OfDwarfs() {
      super(new DwarfsGame());
    }
  }

  @Nested
  class OfRaiders extends BuiltIn {
    OfRaiders() {
      super(new RaidersGame());
    }
  }

  @Nested
  class OfZerox extends BuiltIn {
    OfZerox() {
      super(new ZeroxGame());
    }
  }
}
