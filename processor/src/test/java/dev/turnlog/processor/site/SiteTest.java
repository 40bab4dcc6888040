package dev.turnlog.processor.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnlog.schemas.avro.ContainerWriter;
import dev.turnlog.schemas.site.Backup;
import dev.turnlog.schemas.site.BackupPart;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.GameDeleted;
import dev.turnlog.schemas.site.InvitationUsed;
import dev.turnlog.schemas.site.PersonDescribed;
import dev.turnlog.schemas.site.PersonDetails;
import dev.turnlog.schemas.site.PersonErased;
import dev.turnlog.schemas.site.PersonInvited;
import dev.turnlog.schemas.site.SavedGame;
import dev.turnlog.schemas.site.SeatTaken;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import dev.turnlog.schemas.site.TitleSet;
import dev.turnlog.schemas.site.Webhook;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  private static final PersonDetails ANN = new PersonDetails("d1", "k1", "ann", "Ann", null, 0);
  private final Site site = new Site();

  @Test
  void ofTwoEntriesWithOneNumberTheFirstCounts() {
    site.apply(new SiteEntry(1, "a", "", 0, null, List.of(new TitleSet("g", "First"))));
    site.apply(new SiteEntry(1, "b", "", 0, null, List.of(new TitleSet("g", "Second"))));
    site.apply(new SiteEntry(2, "c", "b", 0, null, List.of(new TitleSet("g", "After the second"))));

    assertThat(site.game("g").title()).isEqualTo("First");
    assertThat(site.entriesAfter(0)).extracting(SiteEntry::id).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void detailsAndEntriesMayComeInEitherOrder(boolean detailsFirst) {
    if (detailsFirst) site.people().apply("d1", ANN);
    add(new PersonDescribed("k1", "d1"));
    if (!detailsFirst) site.people().apply("d1", ANN);

    assertThat(site.people().withId("ann").map(Person::name)).contains("Ann");
  }

  @Test
  void whoeverTakesAnErasedPersonsIdInheritsNothing() {
    site.people().apply("d1", ANN);
    add(
        new PersonDescribed("k1", "d1"),
        new SeatTaken("g", 1, 1, "k1", false),
        new PersonInvited("k1", "hash", 9));
    add(new PersonErased("k1"));
    assertThat(site.people().unusedDetails()).containsExactly(ANN);

    site.people().apply("d2", new PersonDetails("d2", "k2", "ann", "Another Ann", null, 0));
    add(new PersonDescribed("k2", "d2"));
    site.people().apply("d1", null);

    assertThat(site.people().after("", 10)).extracting(Person::name).containsExactly("Another Ann");
    assertThat(site.seatsOf("k2")).isEmpty();
    assertThat(site.people().invitedBy("hash", 0)).isEmpty();
  }

  @Test
  void aGameIsGivenOnlyItsOwnPartOfAnEntryAboutMany() {
    add(new TitleSet("g", "One"), new TitleSet("h", "Other"), new GameDeleted("g"));

    assertThat(site.entriesAbout("g"))
        .singleElement()
        .extracting(SiteEntry::events)
        .isEqualTo(List.of(new TitleSet("g", "One"), new GameDeleted("g")));
    assertThat(site.entriesAfter(0).get(0).events()).hasSize(3);
  }

  @Test
  void aPersonsSeatsFollowEachChangeAfterTheyWereAskedFor() {
    add(new SeatTaken("h", 2, 1, "k1", false));
    assertThat(site.seatsOf("k1")).containsExactly(new Caller.Seat("h", 2));
    add(new SeatTaken("g", 1, 1, "k1", false));
    assertThat(site.seatsOf("k1"))
        .containsExactly(new Caller.Seat("g", 1), new Caller.Seat("h", 2));
    assertThat(site.seatsOf("k2")).isEmpty();

    add(new SeatTaken("h", 2, 2, "k2", false));
    assertThat(site.seatsOf("k1")).containsExactly(new Caller.Seat("g", 1));
    assertThat(site.seatsOf("k2")).containsExactly(new Caller.Seat("h", 2));
    add(new GameDeleted("g"));
    assertThat(site.seatsOf("k1")).isEmpty();
  }

  @Test
  void anInvitationHoldsUntilItExpiresIsReplacedOrIsUsed() {
    site.people().apply("d1", ANN);
    add(
        new PersonDescribed("k1", "d1"),
        new PersonInvited("k1", "old", 9),
        new PersonInvited("k1", "new", 9));

    assertThat(site.people().invitedBy("new", 8)).isPresent();
    assertThat(site.people().invitedBy("new", 9)).isEmpty();
    assertThat(site.people().invitedBy("old", 8)).isEmpty();
    add(new InvitationUsed("k1"));
    assertThat(site.people().invitedBy("new", 8)).isEmpty();
  }

  @Test
  void detailsAreAwaitedUntilACatchUpHasShownThemToBeLost() {
    add(new PersonDescribed("k1", "d1"));
    assertThat(site.people().awaitsDetails("k1")).isTrue();

    site.people().settleBy(() -> add(new PersonDescribed("k2", "d2")));

    assertThat(site.people().awaitsDetails("k1")).isFalse();
    assertThat(site.people().awaitsDetails("k2"))
        .as("whose entry came during the catch-up")
        .isTrue();
  }

  @Test
  void aDeletionThatOvertakesItsEntryLeavesTheNewDetailsAwaited() {
    site.people().apply("d1", ANN);
    add(new PersonDescribed("k1", "d1"));

    site.people().apply("d1", null);

    assertThat(site.people().awaitsDetails("k1")).isTrue();
  }

  @Test
  void aLargeBackupComesBackWholeAndACutOneIsRefused() {
    IntStream.range(0, 1200).forEach(i -> add(new TitleSet("g" + i, "Title")));
    Backup backup =
        new Backup(
            5,
            site.entriesAfter(0),
            List.of(ANN),
            List.of(),
            List.of(),
            List.of(new SavedGame("g1", 1, null)),
            List.of(
                new Webhook(
                    "chat",
                    "i",
                    "https://example.org",
                    "whsec_",
                    List.of(),
                    List.of(),
                    true,
                    "0",
                    false,
                    1)));

    assertThat(Backup.fromFile(backup.toFile())).isEqualTo(backup);
    byte[] cut = ContainerWriter.pack(BackupPart.CODEC, backup.parts(null).subList(0, 3));
    assertThatThrownBy(() -> Backup.fromFile(cut)).hasMessage("the file is cut short");
  }

  private void add(SiteEvent... events) {
    site.apply(
        new SiteEntry(
            site.head() + 1, "e" + site.head(), site.last().id(), 0, null, List.of(events)));
  }
}
