package dev.turnlog.deploy.node;

import dev.turnlog.deploy.cactus.SampleGame;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A short game with all that can happen to one: mistakes, gaps, absences, corrections, an upgrade
 * and rehosts.
 */
final class RandomJournal {
  private final Engine engine = new Engine(Rulesets.RELEASED);
  private final List<SealedEntry> entries = new ArrayList<>();
  private final GameMemory memory;
  private final Random random;

  private RandomJournal(String id, long seed) {
    memory = GameMemory.forReplay(id, IntStream.range(0, 99).boxed().collect(Collectors.toSet()));
    random = new Random(seed);
  }

  static List<SealedEntry> cactus(String id, long seed) {
    return new RandomJournal(id, seed).playCactus(seed);
  }

  static List<SealedEntry> hosted(GamePlugin rules, long seed) {
    return new RandomJournal(rules.ruleset(), seed).playHosted(rules, seed);
  }

  private List<SealedEntry> playCactus(long seed) {
    SampleGame game = new SampleGame(memory.id(), seed, List.of(new Setting("VoteTurn", "6")), 80);
    CreateGame newest = game.creation();
    take(new CreateGame(newest.ruleset(), 1, newest.entryFormat(), newest.settings(), 0, 1, 0));
    List<AuxHost2> closes = new ArrayList<>();
    for (int round = 0; round < 14; round++) {
      SampleGame.Turn next = game.nextTurn();
      for (Command sample : next.commands()) {
        send(sample.player(), sample.text());
        if (sometimes())
          send(sample.player(), sometimes() ? "oops" : sample.text().replace("build", "cancel"));
      }
      if (round == 4) take(new ResumeGame(id(), 2));
      if (round > 0 && sometimes())
        take(new CorrectScore(id(), 1 + random.nextInt(11), 7, "why not"));
      closes.add(close(memory.openTurn() + (random.nextInt(9) == 0 ? 2 : 0), next.close(), game));
      take(closes.get(closes.size() - 1));
      while (sometimes()) {
        closes.subList(Math.max(1, closes.size() - random.nextInt(3)), closes.size()).clear();
        take(
            new RehostAuxHost2(
                id(), close(closes.get(closes.size() - 1).turn(), next.close(), game)));
      }
    }
    send(1, "vote yes");
    return entries;
  }

  private AuxHost2 close(int turn, AuxHost2 sample, SampleGame game) {
    return new AuxHost2(
        turn,
        sample.settings(),
        sample.activePlayers().stream().filter(player -> player == 1 || !sometimes()).toList(),
        sample.colonies(),
        List.of(),
        game.galaxy());
  }

  private List<SealedEntry> playHosted(GamePlugin rules, long seed) {
    Entry shown = take(Rulesets.RELEASED.newGame(rules.ruleset(), rules.sampleSettings(), seed, 1));
    Bots bots = rules.bots(seed);
    for (int round = 0;
        round < 14 && !shown.first(StandingsPublished.class).orElseThrow().ended();
        round++) {
      for (Bots.Move move : bots.movesAfter(shown)) {
        if (sometimes()) send(move.player(), "oops");
        send(move.player(), move.text());
      }
      shown = take(new CloseTurn(memory.openTurn(), CloseCause.HOST));
    }
    take(new RehostTurn(id(), new CloseTurn(memory.openTurn() - 2, CloseCause.HOST)));
    return entries;
  }

  private void send(int player, String text) {
    take(new Command(id(), memory.id(), player, memory.openTurn(), text));
  }

  private Entry take(Input input) {
    if (engine.take(memory, input) instanceof Verdict.Taken taken) entries.add(taken.sealed());
    return entries.get(entries.size() - 1).entry();
  }

  private String id() {
    return "i" + entries.size();
  }

  private boolean sometimes() {
    return random.nextInt(4) == 0;
  }
}
