package dev.turnlog.deploy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.play.Prompt;
import dev.turnlog.deploy.play.RemoteSeat;
import dev.turnlog.deploy.play.SeatOptions;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.local.LocalGame;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Play a hosted game at this terminal: against the computer, or a seat on a site.")
public final class PlayCommand extends ConsoleCommand {

  @Parameters(
      arity = "0..1",
      paramLabel = "RULESET",
      completionCandidates = PlayCommand.Playable.class,
      description = "For a game here, one of: ${COMPLETION-CANDIDATES}.")
  private @Nullable String ruleset;

  @Mixin private SeatOptions site;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The source of a new game's chance (default: a secret one).")
  private @Nullable Long seed;

  @Option(
      names = "--set",
      paramLabel = "Option=Value",
      description = "An option of a new game; see the game's page in docs.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--journal",
      paramLabel = "FILE",
      description = "Save the game here as it goes; if the file exists, go on with it.")
  private @Nullable Path journal;

  /** The names of the games that can be played here. */
  static final class Playable implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Plugins.INSTALLED.hosted().stream().map(GamePlugin::ruleset).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    if (site.isGiven()) playOnSite();
    else if (ruleset != null) playHere(rulesOf(ruleset));
    else
      throw new BadInputException(
          "name a ruleset to play here, or a site's game with --game; see 'turnlog play --help'");
    return ExitStatus.DONE;
  }

  private void playOnSite() throws IOException {
    if (ruleset != null || seed != null || !options.isEmpty() || journal != null)
      throw new BadInputException(
          "a site's game has its ruleset, seed, options and journal there; name only --server, --game, --player and --receipts");
    RemoteSeat remote = site.join(console);
    GamePlugin rules = rulesOf(remote.ruleset());
    withPrompt(
        person -> {
          Prompt reminding =
              question -> {
                remote.remind();
                return person.ask(question);
              };
          remote.playWith(seat -> rules.play(seat, reminding, console));
        });
  }

  private void playHere(GamePlugin rules) throws IOException {
    LocalGame game = journal != null && Files.exists(journal) ? resume(journal) : create(rules);
    save(game); // so that a bad path is named before the first screen
    withPrompt(prompt -> play(rules, game, prompt));
  }

  private static GamePlugin rulesOf(String ruleset) {
    return Plugins.INSTALLED
        .hosted(ruleset)
        .orElseThrow(
            () ->
                new BadInputException(
                    Text.quote(ruleset)
                        + " cannot be played here; there is "
                        + String.join(", ", new Playable())));
  }

  private void withPrompt(Consumer<Prompt> playing) throws IOException {
    if (console.interactive()) {
      try (Terminal terminal = TerminalBuilder.builder().dumb(true).build()) {
        playing.accept(
            editing(
                LineReaderBuilder.builder()
                    .terminal(terminal)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build()));
      }
    } else {
      playing.accept(piped());
    }
  }

  private LocalGame create(GamePlugin rules) {
    List<Setting> settings = new ArrayList<>(rules.terminalSettings());
    options.forEach((name, value) -> settings.add(new Setting(name, value)));
    return LocalGame.create(
        rules.ruleset(),
        rules.ruleset(),
        settings,
        seed != null ? seed : new SecureRandom().nextLong());
  }

  private LocalGame resume(Path file) throws IOException {
    if (seed != null || !options.isEmpty())
      throw new BadInputException(
          file + ": this game has begun, so --seed and --set cannot apply; name a new file");
    try {
      LocalGame game = LocalGame.resume(file);
      String found = game.entries().get(0).format().ruleset();
      if (!found.equals(ruleset)) throw new BadInputException("this is a game of " + found);
      return game;
    } catch (BadInputException | Discrepancy e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  /** Saves before each question, so that closing the window loses nothing that was sent. */
  private void play(GamePlugin rules, LocalGame game, Prompt person) {
    rules.play(
        game,
        prompt -> {
          save(game);
          return person.ask(prompt);
        },
        console);
    save(game);
  }

  private void save(LocalGame game) {
    try {
      if (journal != null) game.save(journal);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Prompt editing(LineReader reader) {
    return prompt -> {
      try {
        return Optional.of(reader.readLine(prompt));
      } catch (EndOfFileException | UserInterruptException leaving) {
        return Optional.empty();
      }
    };
  }

  private Prompt piped() {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    return prompt -> {
      try {
        Optional<String> line = Optional.ofNullable(lines.readLine());
        console.say(prompt + line.orElse(""));
        return line;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    };
  }
}
