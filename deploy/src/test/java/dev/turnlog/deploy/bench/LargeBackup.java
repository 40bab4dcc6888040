package dev.turnlog.deploy.bench;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.projections.access.Secrets;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.journal.JournalFile;
import dev.turnlog.schemas.journal.SealedEntry;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.GameState;
import dev.turnlog.schemas.site.PersonDescribed;
import dev.turnlog.schemas.site.PersonDetails;
import dev.turnlog.schemas.site.SavedGame;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.StateSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The backup of a site with many finished games of Dwarfs, and twice as many people. A restore
 * fills a site far sooner than the API, which takes one change at a time.
 */
final class LargeBackup {
  /** Has a seat in every tenth game. */
  static final String VETERAN = "p0";

  private static final long YEAR_AGO = System.currentTimeMillis() - Duration.ofDays(365).toMillis();

  private final List<SiteEntry> entries = new ArrayList<>();
  private final List<PersonDetails> people = new ArrayList<>();
  private final List<SavedGame> games = new ArrayList<>();
  private final Engine engine = new Engine(Rulesets.RELEASED);
  private final Random random = new Random(1);

  private LargeBackup() {}

  static Path write(int games, Path folder) throws IOException {
    LargeBackup site = new LargeBackup();
    Path journals = Files.createDirectories(folder.resolve("journals"));
    for (int person = 0; person < 2 * games; person++) site.addPerson(person);
    for (int game = 0; game < games; game++) site.addGame(game, journals);
    Files.write(
        folder.resolve("site.avro"),
        new Backup(
                System.currentTimeMillis(),
                site.entries,
                site.people,
                List.of(),
                List.of(),
                site.games,
                List.of())
            .toFile());
    return folder;
  }

  private void addPerson(int number) {
    PersonDetails details =
        new PersonDetails(
            Secrets.newKey(random),
            Secrets.newKey(random),
            "p" + number,
            "Player " + number,
            "p" + number + "@example.org",
            YEAR_AGO);
    people.add(details);
    log(new PersonDescribed(details.person(), details.key()));
  }

  private void addGame(int number, Path journals) throws IOException {
    String id = "old-" + number;
    log(new SeatTaken(id, 1, 1, people.get(number % 10 == 0 ? 0 : 2 * number).person(), false));
    log(new SeatTaken(id, 2, 1, people.get(2 * number + 1).person(), false));
    log(new StateSet(id, GameState.FINISHED));
    GameMemory memory = GameMemory.forReplay(id, Set.of());
    List<SealedEntry> journal =
        Stream.<Input>of(
                Rulesets.RELEASED.newGame("dwarfs", List.of(), number, 1),
                new CorrectScore("luck", 1 + random.nextInt(2), 1 + random.nextInt(900), "luck"),
                new CloseTurn(1, CloseCause.DEADLINE))
            .map(input -> ((Verdict.Taken) engine.take(memory, input)).sealed())
            .toList();
    try (OutputStream file = Files.newOutputStream(journals.resolve(id + ".avro"))) {
      JournalFile.write(journal.get(0).format(), journal.iterator(), file);
    }
    games.add(new SavedGame(id, journal.size(), null));
  }

  private void log(SiteEvent event) {
    String previous = entries.isEmpty() ? "" : entries.get(entries.size() - 1).id();
    entries.add(
        new SiteEntry(
            entries.size() + 1,
            Secrets.newKey(random),
            previous,
            YEAR_AGO + 1000L * entries.size(),
            null,
            List.of(event)));
  }
}
