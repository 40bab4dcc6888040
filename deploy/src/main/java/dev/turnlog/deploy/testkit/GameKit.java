package dev.turnlog.deploy.testkit;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.plugin.Soundness;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.audit.Audit;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Rulebook;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.ledger.Bookkeeper;
import dev.turnlog.projections.ledger.Ledger;
import dev.turnlog.projections.store.SeatEntries;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Bots;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.journal.GameFormats;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.JournalReader;
import dev.turnlog.schemas.journal.SealedEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The checks that every game gets. A game's test class extends this one and names the game, which
 * must be on the class path with its service entry. The checks run on games that its computers
 * play.
 */
public abstract class GameKit {
  private static final Engine ENGINE = new Engine(Rulesets.RELEASED);
  private static final int SEEDS = 3;
  private static final int MOST_TURNS = 2000;

  /** No game takes this for an order. */
  private static final String NONSENSE = "qzx vwk jjj";

  private static final List<String> ODD_TEXTS =
      List.of(
          "",
          " \t\r\n",
          "-1",
          "0",
          "99999999999999999999",
          "1e309 NaN",
          "%s %n {0} $1 \\",
          "<b>\"'&",
          "\0\u001b[2J",
          "٣ ß 🌵",
          "9".repeat(Limits.COMMAND_CHARS),
          "1 ".repeat(Limits.COMMAND_CHARS / 2));

  protected abstract GamePlugin game();

  /** The folder of journals that this version and the earlier ones have written. */
  protected Path savedJournals() {
    return Path.of("src/test/resources/journals");
  }

  /** One whole game. A game that a host program runs must play that program's part here. */
  protected List<SealedEntry> play(long seed) {
    LocalGame local = LocalGame.create("sample", game().ruleset(), game().sampleSettings(), seed);
    Bots bots = game().bots(seed);
    for (int turn = 0; !local.ended(); turn++) {
      assertTrue(turn < MOST_TURNS, "a game with the sampleSettings must come to an end");
      for (Bots.Move move : bots.movesAfter(local.shown())) local.send(move.player(), move.text());
      local.closeTurn(CloseCause.HOST);
    }
    return local.entries();
  }

  @Test
  public final void turnlogWouldInstallIt() {
    assertTrue(
        Plugins.INSTALLED.games().stream().anyMatch(one -> one.getClass() == game().getClass()),
        "name its class in META-INF/services/" + GamePlugin.class.getName());
    Soundness.require(game());
  }

  @Test
  public final void theSameSeedGivesTheSameJournal() {
    for (int seed = 1; seed <= SEEDS; seed++) {
      List<SealedEntry> journal = play(seed);
      GameMemory memory = GameMemory.forReplay(idOf(journal), Set.of());
      journal.forEach(entry -> ENGINE.verify(memory, entry));
      assertEquals(hashesOf(journal), hashesOf(play(seed)), "the computers have played otherwise");
    }
  }

  /** A site may store the state after any entry, and go on from those bytes with new rules. */
  @Test
  public final void theStoredStateIsTheWholeState() {
    for (int seed = 1; seed <= SEEDS; seed++) {
      List<SealedEntry> journal = play(seed);
      GameMemory memory = GameMemory.forReplay(idOf(journal), Set.of());
      Rulebook rules = Rulesets.RELEASED;
      for (SealedEntry entry : journal) {
        try {
          new Engine(rules).verify(memory, entry);
        } catch (Discrepancy e) {
          fail("after the state was stored and read, the rules decide otherwise", e);
        }
        byte[] stored = memory.checkpoint(rules);
        rules = new Rulebook(game().rules().versions(), EntryFormats.RELEASED);
        memory = GameMemory.fromCheckpoint(memory.id(), stored, rules);
      }
    }
  }

  @Test
  public final void eachLedgerAddsUpToItsScore() {
    Presenter presenter = game().presenter();
    for (int seed = 1; seed <= SEEDS; seed++) {
      List<SealedEntry> journal = play(seed);
      Set<Integer> players = playersIn(journal);
      assertFalse(players.isEmpty(), "the game has published no standings");
      for (int player : players) {
        Ledger ledger = new Ledger(player, presenter.bookkeeper(player));
        for (SealedEntry sealed : journal) {
          ledger.accept(sealed.entry());
          assertEquals(
              presenter.scoresAfter(sealed.entry()).getOrDefault(player, ledger.total()),
              ledger.total(),
              "player %s's ledger after entry %s".formatted(player, sealed.entry().sequence()));
        }
      }
    }
  }

  /** A site starts one at the turn that is asked for. */
  @Test
  public final void aBookkeeperNeedsNoEarlierTurn() {
    Presenter presenter = game().presenter();
    List<Entry> journal = play(1).stream().map(SealedEntry::entry).toList();
    assumeTrue(
        journal.stream().allMatch(entry -> presenter.notesOn(entry).isEmpty()),
        "it leaves notes for that");
    Bookkeeper fromTheStart = presenter.bookkeeper(1);
    Bookkeeper ofOneTurn = presenter.bookkeeper(1);
    for (Entry entry : journal) {
      assertEquals(
          fromTheStart.postingsOf(entry),
          ofOneTurn.postingsOf(entry),
          "the postings of entry " + entry.sequence());
      if (!presenter.scoresAfter(entry).isEmpty()) ofOneTurn = presenter.bookkeeper(1);
    }
  }

  @Test
  public final void aReportTellsOnlyWhatItsSeatMayKnow() {
    assumeTrue(game().presenter() instanceof HostedPresenter, "a host program sends its reports");
    HostedPresenter presenter = (HostedPresenter) game().presenter();
    List<SealedEntry> journal = play(1);
    for (SealedEntry sealed : journal) {
      Entry entry = sealed.entry();
      if (entry.sequence() > 1 && entry.first(TurnClosed.class).isEmpty()) continue;
      for (int player : playersIn(journal.subList(0, 1)))
        assertEquals(
            presenter.report(entry, player),
            presenter.report(SeatEntries.opening(sealed.format(), entry, player), player),
            "a report must be made of the seat's privateView and the standings alone");
    }
  }

  /** The texts are odd ones, and the computers' own commands with a mistake in them. */
  @Test
  public final void noCommandMakesTheRulesFail() {
    List<SealedEntry> journal = play(1);
    GameMemory memory = GameMemory.forReplay(idOf(journal), Set.of());
    Random random = new Random(1);
    int tried = 0;
    for (SealedEntry sealed : journal) {
      // The gaps grow, so that a long game is tried at its start and in its course.
      if (sealed.entry().input() instanceof Command command
          && sealed.entry().sequence() > (long) tried * tried * tried) {
        tried++;
        assertTrue(
            answerTo(NONSENSE, command, memory).stream()
                .allMatch(answer -> answer.first(Event.Rejection.class).isPresent()),
            "nonsense must get an event that is an Event.Rejection");
        for (String text : ODD_TEXTS) answerTo(text, command, memory);
        for (int i = 0; i < ODD_TEXTS.size(); i++)
          answerTo(mistyped(command.text(), random), command, memory);
      }
      ENGINE.verify(memory, sealed);
    }
    assertTrue(tried > 0, "the computers have sent no command");
  }

  @Test
  public final void theRecordsAreAsTheyWereFrozen() throws IOException {
    for (EntryFormat format : game().formats().all()) {
      String written = format.schemaOfRecords().orElse(format.schemaJson());
      if (written.equals(format.schemaJson())) continue;
      Path draft = Files.createDirectories(Path.of("target")).resolve(format + ".avsc");
      Files.writeString(draft, written + "\n");
      fail(
          "If format %s is not released yet, copy %s to src/main/resources/%s. If it is, add a format."
              .formatted(
                  format, draft, GameFormats.resourceOf(format.ruleset(), format.version())));
    }
  }

  @Test
  public final void savedJournalsOfEveryVersionStillVerify() throws IOException {
    String name = game().ruleset();
    Set<Integer> versions = new HashSet<>();
    for (Path file : journalsOf(name)) {
      Finding finding = Audit.of(file.toString(), JournalSource.of(file), List.of());
      assertEquals(
          Finding.Status.VERIFIED,
          finding.status(),
          file
              + ": "
              + finding.message()
              + ". If these rules are released, change them only as a new version. If not, delete this file");
      try (JournalReader journal = JournalReader.open(file)) {
        versions.add(((CreateGame) requireNonNull(journal.next()).entry().input()).rulesVersion());
      }
    }
    int newest = Rulesets.RELEASED.newestVersion(name);
    if (!versions.contains(newest)) {
      Path draft =
          Files.createDirectories(Path.of("target")).resolve(name + "-rules-" + newest + ".avro");
      Files.deleteIfExists(draft);
      JournalFile.append(draft, play(1));
      fail(
          "Version %s has no saved journal. Copy %s to %s."
              .formatted(newest, draft, savedJournals()));
    }
    assertEquals(newest, versions.size(), "only these versions have a saved journal: " + versions);
  }

  private List<Path> journalsOf(String name) throws IOException {
    if (!Files.isDirectory(savedJournals())) return List.of();
    try (Stream<Path> files = Files.list(savedJournals())) {
      return files
          .filter(file -> file.getFileName().toString().matches(name + "-.*\\.avro"))
          .toList();
    }
  }

  /** Sends a text in place of a command, to a copy of the game. Empty if it is refused. */
  private Optional<Entry> answerTo(String text, Command original, GameMemory memory) {
    try {
      game().mailOrders().ifPresent(reader -> reader.in(text));
    } catch (BadInputException refused) {
      // This one becomes the answer to the mail.
    }
    Command command = new Command("odd", original.game(), original.player(), original.turn(), text);
    GameMemory copy = copyOf(memory);
    if (!(ENGINE.take(copy, command) instanceof Verdict.Taken taken)) return Optional.empty();
    requireNoFault(taken, text);
    if (game().presenter() instanceof HostedPresenter presenter) {
      presenter.report(taken.entry(), command.player());
      if (ENGINE.take(copy, new CloseTurn(command.turn(), CloseCause.HOST))
          instanceof Verdict.Taken closed) requireNoFault(closed, text);
    }
    return Optional.of(taken.entry());
  }

  private static void requireNoFault(Verdict.Taken taken, String text) {
    Optional<GameSuspended> fault = taken.entry().first(GameSuspended.class);
    if (fault.isPresent())
      fail("the rules fail after " + Text.quote(text) + ": " + fault.get().fault());
  }

  /** Some characters are lost, and some odd ones may take their place. */
  private static String mistyped(String text, Random random) {
    int from = random.nextInt(text.length() + 1);
    int to = Math.min(text.length(), from + random.nextInt(4));
    return text.substring(0, from)
        + Text.cut(ODD_TEXTS.get(random.nextInt(ODD_TEXTS.size())), 24)
        + text.substring(to);
  }

  private static GameMemory copyOf(GameMemory memory) {
    return GameMemory.fromCheckpoint(
        memory.id(), memory.checkpoint(Rulesets.RELEASED), Rulesets.RELEASED);
  }

  private Set<Integer> playersIn(List<SealedEntry> journal) {
    Set<Integer> players = new TreeSet<>();
    journal.forEach(one -> players.addAll(game().presenter().scoresAfter(one.entry()).keySet()));
    return players;
  }

  private static String idOf(List<SealedEntry> journal) {
    return journal.get(0).entry().game();
  }

  private static List<String> hashesOf(List<SealedEntry> journal) {
    return journal.stream().map(one -> one.entry().hash()).toList();
  }
}
