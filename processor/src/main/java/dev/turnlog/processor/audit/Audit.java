package dev.turnlog.processor.audit;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.Engine;
import dev.turnlog.processor.engine.EntryId;
import dev.turnlog.processor.engine.GameMemory;
import dev.turnlog.processor.replay.JournalSource;
import dev.turnlog.processor.replay.Replay;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.files.FileErrors;
import dev.turnlog.schemas.journal.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides every input of one journal again, and hears the witnesses. */
public final class Audit {
  static final Engine ENGINE = new Engine(Rulesets.RELEASED);
  private static final int MAX_NOTES = 20;

  private final List<String> notes = new ArrayList<>();
  private long operatorActs;
  private @Nullable EntryId last;
  private int lastTurn;
  private int rulesVersion;
  private long lastUpgrade;

  Audit() {}

  /** Never throws for what is wrong with the journal: that is the finding. */
  public static Finding of(String source, JournalSource journal, List<Witness> witnesses) {
    Audit audit = new Audit();
    try {
      GameMemory game =
          new Replay(ENGINE, journal)
              .run(
                  Set.of(),
                  taken -> {
                    witnesses.forEach(witness -> witness.see(taken));
                    audit.follow(taken.entry());
                  });
      Discrepancy.Place end =
          new Discrepancy.Place(game.id(), audit.lastTurn, requireNonNull(audit.last).sequence());
      return audit.finding(
          source,
          null,
          witnesses.stream().flatMap(witness -> witness.conclude(end).stream()).toList());
    } catch (Discrepancy found) {
      return audit.finding(source, found, List.of());
    } catch (BadInputException e) {
      return Finding.unreadable(source, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return Finding.unreadable(source, FileErrors.describe(e));
    }
  }

  static Finding.Difference differenceOf(Discrepancy found) {
    Discrepancy.Place place = found.place();
    Discrepancy.Difference what = found.difference();
    return new Finding.Difference(
        place.game(),
        place.turn(),
        place.entry(),
        what.field(),
        what.recorded(),
        what.recomputed());
  }

  void follow(Entry entry) {
    last = new EntryId(entry.game(), entry.sequence(), entry.hash());
    entry.first(StandingsPublished.class).ifPresent(scores -> lastTurn = scores.turn());
    operatorAct(entry)
        .ifPresent(
            act -> {
              if (++operatorActs <= MAX_NOTES) notes.add("entry " + entry.sequence() + " " + act);
            });
    if (entry.input() instanceof CreateGame create) rulesVersion = create.rulesVersion();
    entry
        .first(GameResumed.class)
        .map(GameResumed::rulesVersion)
        .filter(version -> version > rulesVersion)
        .ifPresent(version -> noteUpgrade(entry, version));
  }

  /** However many acts came before: there are few upgrades, and each bears on all that follows. */
  private void noteUpgrade(Entry entry, int version) {
    notes.add(
        "entry %s upgrades the rules from version %s to %s"
            .formatted(entry.sequence(), rulesVersion, version));
    rulesVersion = version;
    lastUpgrade = entry.sequence();
  }

  /** These verify whatever their merit, so an auditor must at least see them. */
  private Optional<String> operatorAct(Entry entry) {
    for (Event event : entry.events()) {
      if (event instanceof GameSuspended e)
        return Optional.of("suspends the game, which is taken as fact: " + Text.quote(e.fault()));
      if (event instanceof TurnRehosted e) {
        return Optional.of(
            "rehosts turn "
                + e.voided().fromTurn()
                + ", voiding entries "
                + e.voided().firstSequence()
                + " to "
                + e.voided().lastSequence()
                + (lastUpgrade > e.voided().firstSequence() ? "; the upgrade stays" : ""));
      }
      if (event instanceof TurnAdopted e && entry.input() instanceof Input.Adoption adoption)
        return Optional.of("adopts a state as of turn " + e.turn() + Shadowing.remarkOn(adoption));
    }
    return entry.input() instanceof CorrectScore e
        ? Optional.of(
            String.format(
                Locale.ROOT,
                "corrects player %d by %+d: %s",
                e.player(),
                e.amount(),
                Text.quote(e.reason())))
        : Optional.empty();
  }

  Finding finding(String source, @Nullable Discrepancy found, List<String> remarks) {
    List<String> allNotes = new ArrayList<>(notes);
    if (operatorActs > MAX_NOTES)
      allNotes.add("and " + (operatorActs - MAX_NOTES) + " more acts of the operator");
    allNotes.addAll(remarks);
    return new Finding(
        source,
        found == null ? Finding.Status.VERIFIED : Finding.Status.DIFFERENT,
        last == null ? null : last.game(),
        last == null ? 0 : last.sequence(),
        lastTurn,
        last == null ? null : last.hash(),
        allNotes,
        found == null ? null : differenceOf(found),
        found == null ? null : found.getMessage());
  }
}
