package dev.turnlog.deploy.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.cli.client.ServiceUnreachableException;
import dev.turnlog.deploy.signing.Evidence;
import dev.turnlog.deploy.signing.NoteFolder;
import dev.turnlog.deploy.signing.Watcher;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.processor.audit.NoteWitness;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.signed.Claim;
import dev.turnlog.schemas.signed.RestoreNote;
import dev.turnlog.schemas.signed.TurnNote;
import dev.turnlog.schemas.signed.VerifierKey;
import dev.turnlog.schemas.site.Spans;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Keep a game's signed turn notes until it is finished, and exit with 1 if the site signs two histories without declaring a restore. Needs no token.")
public final class WatchCommand extends ConsoleCommand {
  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "The site (default: TURNLOG_SERVER).")
  private @Nullable URI server;

  @Option(names = "--game", required = true, paramLabel = "ID", description = "The game.")
  private String game;

  @Option(
      names = "--into",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the notes and keys. A later run goes on from it.")
  private Path into;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description =
          "Take only this verifier key, or those in this file (default: whichever the site shows).")
  private List<String> keys = new ArrayList<>();

  @Option(
      names = "--every",
      paramLabel = "LENGTH",
      description = "How long to wait between two looks (default: ${DEFAULT-VALUE}).")
  private String every = "5s";

  @Option(names = "--once", description = "Look once and exit, as from a scheduled job.")
  private boolean once;

  @Option(
      names = "--strict",
      description = "Also exit with 1 if the site declares a restore, or no longer shows a note.")
  private boolean strict;

  private final Set<RestoreNote> told = new HashSet<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Duration pause =
        Spans.read(every)
            .filter(span -> !span.isZero() && span.toDays() <= 365)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--every takes a length from 1s to 365d, not " + Text.quote(every)));
    ApiClient site = ApiClient.forSeat(console.server(server), Optional.empty());
    String path = ApiClient.gamePath(game);
    List<VerifierKey> pinned = Evidence.keysIn(keys);
    NoteFolder folder = new NoteFolder(into, game, pinned);
    Watcher watcher = new Watcher(site, game, folder, pinned, console);
    boolean away = false;
    for (boolean first = true; ; Thread.sleep(pause.toMillis())) {
      try {
        if (site.find(path).isEmpty()) {
          if (watcher.isLostToARestore())
            return tellRestore(folder) && strict ? ExitStatus.DIFFERENCE : ExitStatus.DONE;
          if (first) throw new BadInputException(site + " has no game " + game);
          // A new site is empty until its restore.
          throw new ServiceUnreachableException(site + " has no game " + game, null);
        }
        boolean over = !once && site.game(site.get(path)).over();
        Optional<Watcher.Offence> offence = watcher.look();
        boolean restored = tellRestore(folder);
        offence.ifPresent(found -> show(found, folder));
        if (offence.isPresent() || (strict && (restored || watcher.withdrawn() > 0)))
          return ExitStatus.DIFFERENCE;
        if (once || over) {
          console.say(
              "%s of %s in %s, all of one history%s.%s%s"
                  .formatted(
                      Text.count(folder.turnNotes().size(), "note"),
                      game,
                      into,
                      folder.voided().isEmpty() ? "" : " but for what the restore has voided",
                      watcher.withdrawn() == 0
                          ? ""
                          : " The site no longer shows " + watcher.withdrawn() + " of them.",
                      over ? " The game is finished." : ""));
          return ExitStatus.DONE;
        }
        first = false;
        away = false;
      } catch (ServiceUnreachableException e) {
        if (once || first) throw e;
        if (!away) console.warn(site + " does not answer for " + game + "; still watching");
        away = true;
      }
    }
  }

  /** Returns whether there is one. A restore from before the game began is no news. */
  private boolean tellRestore(NoteFolder folder) {
    List<TurnNote> voided = folder.voided();
    for (RestoreNote restore : folder.restores().all()) {
      boolean isLast = folder.restores().latest().equals(Optional.of(restore));
      if ((restore.entry() > 0 || (isLast && !voided.isEmpty())) && told.add(restore))
        console.say(
            "The site has declared that "
                + restore.words()
                + "."
                + (isLast ? " That has voided " + namesOf(voided) + "." : ""));
    }
    return !told.isEmpty();
  }

  private static String namesOf(List<TurnNote> notes) {
    if (notes.isEmpty()) return "none of the notes here";
    return (notes.size() == 1 ? "the note of turn " : "the notes of turns ")
        + notes.stream()
            .map(TurnNote::turn)
            .sorted()
            .distinct()
            .map(String::valueOf)
            .collect(joining(", "));
  }

  private void show(Watcher.Offence offence, NoteFolder folder) {
    console.say("FAIL  " + offence.words());
    for (Claim note : offence.evidence()) {
      NoteWitness.Exhibit exhibit = requireNonNull(folder.all().get(note));
      console.say("");
      console.say(exhibit.source() + ":");
      console.emit(exhibit.note().text());
    }
  }
}
