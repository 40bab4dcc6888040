package dev.turnlog.deploy.cactus;

import static java.util.stream.Collectors.joining;

import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.JournalSession;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.journal.SignedJournal;
import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.projections.cactus.Chronicle;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Keeps the directory of one game from taking over, or voiding, the journal of another. */
record SameGameCheck(
    Folder game,
    JournalHome home,
    Optional<HomeNote> note,
    JournalSession<Chronicle> session,
    Optional<Snapshot> onDisk) {

  /**
   * Only a game that starts afresh, or one that knows the directory's state, may have another id.
   */
  void requireNotedId(boolean adopting) {
    if (!(home instanceof JournalHome.Outside) || note.isEmpty() || isNoted() || stateIsKnown())
      return;
    if (session.game().openTurn() == 0 && (adopting || onDisk.isEmpty())) return;
    throw new BadInputException(
        note.get().file()
            + ": this directory is played as "
            + note.get()
            + ", not as "
            + session.game().id()
            + "; mend --game, or delete this file if the change is meant");
  }

  /**
   * A directory that bears no trace of the journal must be like its game in every way. One that
   * does may still hold a new game among an old one's files, so it is looked at before a rehost.
   */
  void requireResemblance(Resemblance resemblance, int turn, boolean originalsState)
      throws IOException {
    boolean vouchedFor = isNoted() && note.orElseThrow().place().isEmpty();
    // A backfill may have put another game's journal among the original's files.
    boolean traced =
        isNoted() || stateIsKnown() || (LocalJournal.in(game).exists() && !originalsState);
    boolean goesBack = turn < session.game().openTurn();
    if (session.game().openTurn() == 0 || vouchedFor || (traced && !goesBack)) return;

    GameOrigin origin = GameOrigin.read(game);
    boolean related = traced || C2hostGameId.belongsTo(origin, session.game().id());
    boolean voidsLaterTurns = turn < session.game().openTurn() - 1;
    Set<Resemblance.Difference> differences =
        resemblance.differences(origin, !related && voidsLaterTurns);
    if (differences.size() > (related ? 1 : 0)) throw refusal(differences);
  }

  private boolean isNoted() {
    return note.filter(found -> found.game().equals(session.game().id())).isPresent();
  }

  boolean stateIsKnown() {
    return onDisk.filter(session.follower()::knows).isPresent();
  }

  private BadInputException refusal(Set<Resemblance.Difference> differences) {
    String remedy =
        home instanceof JournalHome.Outside outside
            ? "give it an id of its own with --game, or, if it is this game after all, write just 'game "
                + session.game().id()
                + "' into "
                + HomeNote.Kind.of(outside).fileIn(game)
            : home instanceof SignedJournal
                ? "give it an id of its own with --game"
                : "to start its own journal, move that one and " + CactusHst.NAME + " away";
    return new BadInputException(
        "%s holds a different game than %s: %s; %s"
            .formatted(
                game.path(),
                home,
                differences.stream()
                    .map(difference -> difference.phrase)
                    .collect(joining(", and ")),
                remedy));
  }
}
