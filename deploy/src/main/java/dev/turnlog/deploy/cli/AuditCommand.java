package dev.turnlog.deploy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.deploy.cli.client.JournalRoutes;
import dev.turnlog.deploy.journal.HomeNote;
import dev.turnlog.deploy.signing.Evidence;
import dev.turnlog.deploy.signing.SiteKeys;
import dev.turnlog.deploy.terminal.Batch;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.deploy.terminal.PlainLine;
import dev.turnlog.processor.audit.Audit;
import dev.turnlog.processor.audit.NoteWitness;
import dev.turnlog.processor.audit.ProofWitness;
import dev.turnlog.processor.audit.ServiceAudit;
import dev.turnlog.processor.audit.Witness;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.journal.Finding;
import dev.turnlog.schemas.journal.Finding.Status;
import dev.turnlog.schemas.signed.Claim;
import dev.turnlog.schemas.signed.EvidenceFile;
import dev.turnlog.schemas.signed.RestoreNote;
import dev.turnlog.schemas.signed.TurnNote;
import dev.turnlog.schemas.signed.VerifierKey;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Decide every input of a journal again, and name the first difference.")
public final class AuditCommand extends ConsoleCommand {

  @Parameters(
      paramLabel = "PATH",
      description =
          "Journal files; the zip file from a finished game's page; or game directories, whose saved state is compared too.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--expect",
      paramLabel = "TURN:HASH",
      description = "The proof from a player's report, which the journal must bear out.")
  private List<String> proofs = new ArrayList<>();

  @Option(
      names = "--server",
      paramLabel = "URL",
      description = "Audit every game of a service, and its topics. Needs TURNLOG_TOKEN.")
  private @Nullable URI server;

  @Option(names = "--json", description = "Print the findings as JSON.")
  private boolean json;

  @Option(
      names = "--game",
      paramLabel = "ID",
      description =
          "Audit only this game's journal from the service. A player's token does, once the game is finished.")
  private @Nullable String game;

  @Option(
      names = "--note",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Signed turn notes, receipts and restores, which the journal must bear out: files, a folder that 'turnlog watch' fills, or - to paste them. Name the journal first; without one, only the signatures are checked.")
  private List<Path> notes = new ArrayList<>();

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description =
          "The verifier key of whoever signed them, or a file of such keys. May be repeated.")
  private List<String> keys = new ArrayList<>();

  @Option(
      names = "--strict",
      description =
          "Also fail if a rehost has voided a note, receipt or proof, if the site has declared a restore, or if two journals share only their id.")
  private boolean strict;

  @Override
  public boolean takes(List<String> arguments) {
    Optional<PlainLine> line = PlainLine.of(arguments, "audit", Set.of(), Set.of());
    line.ifPresent(plain -> plain.words().forEach(word -> paths.add(Path.of(word))));
    return line.isPresent();
  }

  @Override
  public Integer call() throws IOException {
    Optional<EvidenceFile> download =
        paths.size() == 1 ? EvidenceFile.at(paths.get(0)) : Optional.empty();
    if (download.isPresent() && server == null && game == null)
      return report(auditDownload(download.get()));
    if (notes.isEmpty() != keys.isEmpty())
      throw new BadInputException("--note and --key go together");
    if (paths.isEmpty() && server == null && game == null && !notes.isEmpty())
      return checkSignatures();
    if (paths.isEmpty() == (server == null && game == null))
      throw new BadInputException("name either journals or --server; see 'turnlog audit --help'");
    boolean oneGame = paths.size() == 1 || game != null;
    if (!oneGame && !(proofs.isEmpty() && notes.isEmpty()))
      throw new BadInputException(
          (notes.isEmpty() ? "--expect" : "--note") + " speaks of one game, so name one journal");
    for (Path path : paths) HomeNote.warnIfServed(path, console);
    if (oneGame) return report(auditOne(Evidence.read(notes, Evidence.keysIn(keys))));
    if (server == null)
      return report(
          Forks.mark(
              paths,
              Batch.computing(console, "Auditing").run(paths, AuditCommand::auditAmongOthers),
              strict));
    try (ServiceAudit audit =
        new ServiceAudit(
            new JournalRoutes(server, console.token()),
            id -> new NoteWitness(restoresOf(id), strict))) {
      return report(Batch.computing(console, "Auditing").run(audit.tasks(), Callable::call));
    }
  }

  /** All that a player can check while the journal is closed. */
  private int checkSignatures() throws IOException {
    if (!proofs.isEmpty()) throw new BadInputException("--expect needs a journal");
    Evidence evidence = Evidence.read(notes, Evidence.keysIn(keys));
    return report(
        Stream.concat(
                evidence.sound().stream().map(NoteWitness.Exhibit::alone), blame(evidence.faults()))
            .toList());
  }

  /** A download's own notes are never passed over in silence. */
  private static Finding auditAmongOthers(Path path) throws IOException {
    return EvidenceFile.at(path).isPresent()
        ? Finding.unreadable(path.toString(), "this holds signed notes too, so audit it by itself")
        : JournalPaths.audit(path, List.of());
  }

  /** Its keys come from the site itself, so the reader is told what that leaves open. */
  private List<Finding> auditDownload(EvidenceFile file) throws IOException {
    List<VerifierKey> given = Evidence.keysIn(keys);
    List<VerifierKey> all = new ArrayList<>(given);
    Evidence own = Evidence.read(List.of(), all);
    try {
      all.addAll(Evidence.keysOf(file));
      own.addAllOf(file, all);
    } catch (BadInputException e) {
      throw e.at(file.path());
    }
    Evidence saved = Evidence.read(notes, all);
    saved.sound().addAll(own.sound());
    saved.faults().putAll(own.faults());
    List<Finding> findings = new ArrayList<>(auditOne(saved));
    if (findings.get(0).status() != Status.VERIFIED) return findings;
    List<String> remarks = new ArrayList<>();
    for (VerifierKey signer :
        own.sound().stream().map(NoteWitness.Exhibit::signer).distinct().toList()) {
      if (given.isEmpty())
        remarks.add(
            "the key "
                + signer.shortName()
                + " came with this file; compare it with the one that other players have");
      else if (!given.contains(signer))
        findings.add(
            Finding.unreadable(
                file.path().toString(),
                "it is signed by "
                    + signer.shortName()
                    + ", which is none of the keys that you have given; if the site has announced that key, add it with --key"));
    }
    long signedUpTo =
        own.sound().stream()
            .map(exhibit -> exhibit.note().claim())
            .filter(TurnNote.class::isInstance)
            .mapToLong(Claim::entry)
            .max()
            .orElse(0);
    remarks.add(
        "every score follows from the rules, and "
            + (signedUpTo == findings.get(0).entries()
                ? "the site has signed this history"
                : signedUpTo == 0
                    ? "no note in the file vouches for this history"
                    : "the site has signed this history up to entry "
                        + signedUpTo
                        + "; what follows, such as a correction after the last turn, is in no note"));
    if (notes.isEmpty())
      remarks.add(
          "to prove that it is the history that you were shown, add the notes and receipts that you saved during the game, with --note");
    findings.set(0, findings.get(0).withNotes(remarks));
    return findings;
  }

  /** The journal's finding, and then one for each note that proves nothing. */
  private List<Finding> auditOne(Evidence evidence) throws IOException {
    List<NoteWitness.Exhibit> exhibits = new ArrayList<>(evidence.sound());
    if (game != null) exhibits.addAll(restoresOf(game));
    NoteWitness signed = new NoteWitness(exhibits, strict);
    List<Witness> witnesses = new ArrayList<>();
    proofs.forEach(proof -> witnesses.add(new ProofWitness(proof, strict, signed.restores())));
    if (!exhibits.isEmpty()) witnesses.add(signed.asWitness());
    Finding audit;
    if (game == null) {
      audit = JournalPaths.audit(paths.get(0), witnesses);
    } else {
      try (JournalCopy journal =
          JournalCopy.fetch(new JournalRoutes(console.server(server), console.token()), game)) {
        audit = Audit.of(game, journal.source(), witnesses);
      }
      if (audit.game() != null && !game.equals(audit.game()))
        audit =
            audit.failing(
                new Finding.Difference(game, 0, 1, "game", audit.game(), game),
                "the site has handed over the journal of " + audit.game() + " in its place");
    }
    Map<String, String> faults = new LinkedHashMap<>(evidence.faults());
    for (NoteWitness.Exhibit stray : signed.straysFor(audit))
      faults.put(
          stray.source(),
          "it is of game %s, and this is the journal of %s; ask the host for the right one"
              .formatted(stray.note().claim().game(), audit.game()));
    return Stream.concat(Stream.of(signed.judge(audit)), blame(faults)).toList();
  }

  /**
   * A player may have kept notes, and know nothing of a restore since, or of the key that came with
   * it.
   */
  private List<NoteWitness.Exhibit> restoresOf(String game) throws IOException {
    ApiClient site = ApiClient.forSeat(console.server(server), Optional.empty());
    String text =
        new String(site.find(ApiClient.gamePath(game) + "/restores").orElse(new byte[0]), UTF_8);
    if (text.isEmpty()) return List.of();
    return Evidence.of(site.toString(), text, SiteKeys.of(site)).sound().stream()
        .filter(exhibit -> exhibit.note().claim() instanceof RestoreNote)
        .toList();
  }

  private static Stream<Finding> blame(Map<String, String> faultsOfNotes) {
    return faultsOfNotes.entrySet().stream()
        .map(
            fault ->
                Finding.unreadable(
                    fault.getKey(),
                    "this note proves nothing against the host: " + fault.getValue()));
  }

  private int report(List<Finding> findings) throws IOException {
    if (json) {
      console.emit(Json.of(findings));
    } else {
      findings.forEach(this::print);
      if (findings.size() != 1 && paths.size() != 1 && notes.isEmpty())
        console.say(count(findings, Status.VERIFIED) + " of " + findings.size() + " verified.");
    }
    if (count(findings, Status.DIFFERENT) > 0) return ExitStatus.DIFFERENCE;
    return count(findings, Status.UNREADABLE) > 0 ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
  }

  private void print(Finding finding) {
    String message = String.valueOf(finding.message());
    switch (finding.status()) {
      case VERIFIED ->
          console.say(
              finding.entries() == 0
                  ? "OK    " + finding.source() + ": " + message
                  : "OK    %s: game %s, %s up to turn %s"
                      .formatted(
                          finding.source(),
                          finding.game(),
                          Text.count(finding.entries(), "entry", "entries"),
                          finding.lastTurn()));
      case DIFFERENT -> console.say("FAIL  " + finding.source() + ": " + message);
      case UNREADABLE ->
          console.complain(
              message.startsWith(finding.source()) ? message : finding.source() + ": " + message);
    }
    finding.notes().forEach(note -> console.say("      " + note));
  }

  private static long count(List<Finding> findings, Status status) {
    return findings.stream().filter(finding -> finding.status() == status).count();
  }
}
