package dev.turnlog.deploy.signing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.turnlog.deploy.journal.DirectoryLock;
import dev.turnlog.deploy.journal.JournalHome;
import dev.turnlog.deploy.journal.LocalJournal;
import dev.turnlog.deploy.journal.SignedJournal;
import dev.turnlog.deploy.terminal.PrivateFiles;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.files.FileErrors;
import dev.turnlog.schemas.signed.SignedNote;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.signed.TurnNote;
import dev.turnlog.schemas.signed.VerifierKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Signs one game's turns for {@code turnlog host}, and remembers them in a folder beside the key. A
 * journal can be restored or an id used twice, and the key must never sign two histories for that.
 */
public final class SignedTurns {
  private static final String FOLDER_ENDING = ".signed";
  private static final Pattern LINE =
      Pattern.compile("(\\S+) turn (\\d{1,5}) entry (\\d{1,18}) (\\p{XDigit}{64})");

  private record Signed(int turn, long entry, String hash) {}

  private final SigningKey key;
  private final String game;
  private final Path list;
  private final LocalJournal copy;
  private final List<String> lines;
  private final List<Signed> signed = new ArrayList<>();

  public SignedTurns(KeyFile keyFile, SigningKey key, String game) throws IOException {
    this.key = key;
    this.game = game;
    list = fileOf(keyFile, game, ".txt");
    copy = new LocalJournal(fileOf(keyFile, game, ".avro"));
    lines = new ArrayList<>(Files.exists(list) ? Files.readAllLines(list, ISO_8859_1) : List.of());
    // A new key in the same file has signed nothing, but one that replaces another answers for it.
    Set<String> own = key.verifiers().stream().map(VerifierKey::id).collect(toSet());
    for (String line : lines) {
      Matcher fields = LINE.matcher(line);
      if (!fields.matches())
        throw new BadInputException(
            list + ": damaged, so what this key has signed is unknown; restore it from a backup");
      if (own.contains(fields.group(1)))
        signed.add(
            new Signed(
                Integer.parseInt(fields.group(2)),
                Long.parseLong(fields.group(3)),
                fields.group(4)));
    }
  }

  /** Keeps two directories from signing under one id at once. */
  public static DirectoryLock lock(KeyFile keyFile, String game) throws IOException {
    Path copy = fileOf(keyFile, game, ".avro");
    try {
      PrivateFiles.folder(requireNonNull(copy.getParent()));
      return DirectoryLock.onJournal(copy);
    } catch (IOException e) {
      throw new BadInputException(
          FileErrors.describe(e) + "; turnlog must write there what the key has signed", e);
    }
  }

  /** A journal in the game directory is restored with it, and may then lack signed turns. */
  public JournalHome completed(JournalHome home) throws IOException {
    return home instanceof LocalJournal own && !signed.isEmpty()
        ? SignedJournal.of(own, copy)
        : home;
  }

  /** The hash of the close that was signed last, which fixes all before it. */
  public Optional<String> lastHash() {
    return last().map(Signed::hash);
  }

  /** The note must not reach anybody before it is {@linkplain #remember remembered}. */
  public SignedNote sign(TurnNote note, Predicate<String> journalHasClose) {
    Signed last = last().orElse(null);
    if (last != null && !journalHasClose.test(last.hash()) && !wasSigned(note))
      throw new BadInputException(
          "%s: this key has signed turn %s of game %s as entry %s, which this journal lacks, and a second history would convict you; put the newer journal back, or give another game its own id with --game, or sign with a new key"
              .formatted(list, last.turn(), game, last.entry()));
    return key.sign(note);
  }

  /** To be called once the journal is committed. */
  public void remember(TurnNote note, JournalHome home) throws IOException {
    if (wasSigned(note)) return;
    if (home instanceof JournalHome.Outside) Files.deleteIfExists(copy.file());
    else AtomicFile.write(copy.file(), out -> Files.copy(home.wholeFile().orElseThrow(), out));
    lines.add(
        key.verifier().id()
            + " turn "
            + note.turn()
            + " entry "
            + note.entry()
            + " "
            + note.hash());
    AtomicFile.write(list, (String.join("\n", lines) + "\n").getBytes(US_ASCII));
  }

  private Optional<Signed> last() {
    return signed.stream().max(Comparator.comparingLong(Signed::entry));
  }

  private boolean wasSigned(TurnNote note) {
    return signed.contains(new Signed(note.turn(), note.entry(), note.hash()));
  }

  private static Path fileOf(KeyFile keyFile, String game, String ending) throws IOException {
    Path key = keyFile.path().toFile().getCanonicalFile().toPath();
    return key.resolveSibling(key.getFileName() + FOLDER_ENDING)
        .resolve(GameId.checked(game) + ending);
  }
}
