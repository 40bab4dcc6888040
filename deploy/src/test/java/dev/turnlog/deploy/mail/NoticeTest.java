package dev.turnlog.deploy.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Eventually;
import dev.turnlog.deploy.League;
import dev.turnlog.deploy.Operator;
import dev.turnlog.deploy.PostOffice;
import dev.turnlog.deploy.PostOffice.Mail;
import dev.turnlog.deploy.cli.MailOptions;
import dev.turnlog.deploy.node.MemorySite;
import dev.turnlog.ingest.site.RestoreActs;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.mail.Letters;
import dev.turnlog.projections.mail.Outbox;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.LetterState;
import dev.turnlog.schemas.site.RestoreTerms;
import dev.turnlog.schemas.site.SavedGame;
import dev.turnlog.schemas.site.TimerSet;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import picocli.CommandLine;

/** What players are mailed when their time or their score changes. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NoticeTest {
  private final PostOffice post;
  private final MemorySite site;
  private final Operator operator;

  NoticeTest() throws Exception {
    post = new PostOffice();
    post.open();
    site =
        new MemorySite(
            CommandLine.populateCommand(
                    new MailOptions(),
                    post.flags().stream()
                        .filter(flag -> !flag.startsWith("--imap"))
                        .toArray(String[]::new))
                .settings(Map.of()));
    operator = new Operator(site.url());
  }

  @AfterAll
  void stop() {
    site.close();
    post.close();
  }

  @Test
  void theMailedReportStartsTheClockWhoseDeadlineFollows() throws Exception {
    seat("ida", "--schedule=daily 20:00 Asia/Tokyo");
    assertThat(post.await("ida", "your turn 1").text().replace('\n', ' '))
        .contains("No time runs until every seat is in");
    Eventually.holds(
        "the clock has started", () -> operator.game("ida").get("started").asBoolean());
    assertThat(notice("ida", "the clock has started"))
        .containsPattern("It closes on .*, 20:00 Asia/Tokyo at the latest");
  }

  @Test
  void eachChangeMakesOneMailAndThoseOfAMinuteMakeOneTogether() throws Exception {
    start("joe", "--turn-length=9d");
    operator.run("game set joe --deadline 2d");
    assertThat(notice("joe", "the deadline has moved"))
        .contains("The host has moved the deadline.", "It closes on");
    operator.run("game pause joe");
    assertThat(notice("joe", "the game is paused")).doesNotContain("It closes on");
    operator.run("game continue joe");
    assertThat(notice("joe", "the game goes on")).contains("It closes on");

    operator.run("game pause joe");
    operator.run("correct --game joe --player 1 --points -7 --reason", "A <b>slip</b>");
    operator.run("correct --game joe --player 2 --points 3 --reason", "Not his business");
    operator.run("game continue joe");
    operator.run("game set joe --no-early --title Joe");
    assertThat(notice("joe", "several changes"))
        .contains(
            "has paused the game",
            "corrected your score by -7: A <b>slip</b>",
            "the game goes on",
            "stays open even when")
        .doesNotContain("Not his business");

    site.restart();
    operator.run("game finish joe");
    post.await("joe", "the result");
    operator.run("correct --game joe --player 1 --points 2 --reason", "After the end");
    assertThat(notice("joe", "your score is corrected")).contains("by +2: After the end");
    assertThat(post.subjectsOf("joe")).hasSize(7).doesNotHaveDuplicates();
  }

  @Test
  void aReportOrReminderThatWasDroppedWhileItStillHasItsPointIsMailed() throws Exception {
    start("max", "--turn-length=1h");
    site.skip(Duration.ofMinutes(46));
    post.await("max", "closes soon");
    Outbox outbox = site.bean(SiteMail.class).outbox();
    Eventually.holds("all is sent", () -> outbox.waiting().isEmpty());
    String person = site.bean(Site.class).people().get("max").key();

    for (Letter sent : outbox.lettersTo(new Caller.Seat("max", 1), person))
      outbox.put(Letters.changed(sent, LetterState.DROPPED, ""));

    post.await("max", "your turn 1", 2);
    post.await("max", "closes soon", 2);
    operator.run("game finish max");
    post.await("max", "the result");
    assertThat(post.subjectsOf("max")).filteredOn(text -> text.contains("turn 1")).hasSize(4);
  }

  @Test
  void theTimeThatARestoreGivesBackIsToldAsSuch() throws Exception {
    start("ned", "--turn-length=9d");
    long now = site.nowEpochMillis();
    long day = Duration.ofDays(1).toMillis();
    TimerSet saved =
        new TimerSet(
            "ned", site.bean(GameList.class).get("ned").turn().opening(), 9 * day, now + 4 * day);
    Backup backup =
        new Backup(
            now - 5 * day,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(new SavedGame("ned", 1, saved)),
            List.of());

    backup
        .parts(new RestoreTerms(List.of(), List.of(), true))
        .forEach(site.bean(RestoreActs.class)::take);

    assertThat(notice("ned", "the deadline has moved"))
        .contains("The site has been restored from a backup")
        .doesNotContain("The host has");
    operator.run("game finish ned");
  }

  @Test
  void timeThatIsGivenBackIsTold() throws Exception {
    start("kim", "--turn-length=9d");
    site.restartAfter(Duration.ofHours(2));
    assertThat(notice("kim", "the deadline has moved")).contains("That time has been given back.");
    operator.run("game finish kim");
  }

  @Test
  void aHolderIsToldOfMissedTurnsAndOfTheStandIn() throws Exception {
    start("lou", "--turn-length=9d", "--stand-in=2");
    operator.run("game close lou");
    assertThat(flat(post.await("lou", "your turn 2")))
        .contains(
            "You have missed the last turn. A computer stands in for whoever misses 2 in a row.");
    operator.run("game close lou");
    assertThat(flat(post.await("lou", "your turn 3, with a computer standing in")))
        .contains("Send an order, and the seat is yours again.");
    operator.run("game finish lou");
  }

  /** In a game of their own name. */
  private void seat(String person, String... options) throws Exception {
    new League(site.host).add(person, person);
    operator.run(
        "game create " + person + " --ruleset dwarfs --set Computer=2", (Object[]) options);
    operator.run("seat assign " + person + " 1 --person " + person);
  }

  private void start(String person, String... options) throws Exception {
    new League(site.host).add(person, person);
    operator.run(
        "game create " + person + " --ruleset dwarfs --set Computer=2", (Object[]) options);
    operator.run("game start " + person);
    operator.run("seat assign " + person + " 1 --person " + person);
    post.await(person, "your turn 1");
  }

  private String notice(String person, String subject) throws Exception {
    site.skip(Duration.ofMinutes(1));
    return flat(post.await(person, subject));
  }

  private static String flat(Mail mail) throws Exception {
    return mail.text().replace('\n', ' ');
  }
}
