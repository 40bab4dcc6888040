package dev.turnlog.deploy.cactus;

import dev.turnlog.ingest.vgap.GameOrigin;
import dev.turnlog.ingest.vgap.TurnFiles;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostView;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a journal to learn how far a game directory looks like that game's. */
final class Resemblance implements Consumer<Entry> {
  /** Something in which the directory is unlike the journal's game. */
  enum Difference {
    ORIGIN("it began at another time or under another name"),
    MAP("it has another map"),
    OWNERS("its planets have other owners");

    final String phrase;

    Difference(String phrase) {
      this.phrase = phrase;
    }
  }

  private final TurnFiles files;
  private final Optional<Snapshot> onDisk;
  private final NavigableSet<Long> entriesLeavingOnDisk = new TreeSet<>();
  private final Set<Long> resumes = new HashSet<>();
  private @Nullable CreateGame creation;
  private List<Star> stars = List.of();
  private @Nullable Snapshot nearest;

  Resemblance(TurnFiles files, Optional<Snapshot> onDisk) {
    this.files = files;
    this.onDisk = onDisk;
  }

  @Override
  public void accept(Entry entry) {
    if (entry.input() instanceof CreateGame create) creation = create;
    if (entry.input() instanceof ResumeGame) resumes.add(entry.sequence());
    Cactus.closeIn(entry.input())
        .map(AuxHost2::galaxy)
        .map(Galaxy::stars)
        .filter(charted -> !charted.isEmpty())
        .ifPresent(charted -> stars = charted);
    entry
        .first(TurnRehosted.class)
        .ifPresent(rehost -> entriesLeavingOnDisk.tailSet(rehost.voided().firstSequence()).clear());
    entry
        .first(HostView.class)
        .map(HostView::snapshot)
        .ifPresent(state -> see(entry.sequence(), state));
  }

  /** Whether an entry resumes or upgrades the game. */
  boolean isResume(long sequence) {
    return resumes.contains(sequence);
  }

  /** Whether cactus.hst is what an entry left that no rehost has voided. */
  boolean stateStillCounts() {
    return !entriesLeavingOnDisk.isEmpty();
  }

  /**
   * @param strictly whether one planet in other hands is a difference, if the journal has this turn
   */
  Set<Difference> differences(GameOrigin origin, boolean strictly) {
    Set<Difference> found = EnumSet.noneOf(Difference.class);
    if (hasOtherOrigin(origin)) found.add(Difference.ORIGIN);
    if (Likeness.isOtherMap(stars, files.galaxy().stars())) found.add(Difference.MAP);
    if (nearest != null
        && Likeness.hasOtherOwners(
            nearest, files.colonies(), strictly && nearest.turn() == files.turn()))
      found.add(Difference.OWNERS);
    return found;
  }

  private void see(long sequence, Snapshot state) {
    if (nearest == null || state.turn() <= files.turn()) nearest = state;
    if (onDisk.equals(Optional.of(state))) entriesLeavingOnDisk.add(sequence);
  }

  private boolean hasOtherOrigin(GameOrigin origin) {
    return creation != null
        && creation.firstTurn() == files.turn()
        && creation.seed() != 0
        && origin.repeatable()
        && creation.seed() != origin.fingerprint();
  }
}
