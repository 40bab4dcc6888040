package dev.turnlog.deploy.cactus;

import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.deploy.terminal.Json;
import dev.turnlog.projections.randgen.Hiding;
import dev.turnlog.projections.randgen.RateOverrides;
import dev.turnlog.projections.randgen.ReasonTable;
import dev.turnlog.projections.randgen.Rewrite;
import dev.turnlog.projections.randgen.RunResult;
import dev.turnlog.projections.randgen.RunSummary;
import dev.turnlog.projections.randgen.Switch;
import dev.turnlog.projections.randgen.Tuning;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.Cactus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Write mine, factory, defense and tax orders for RANDMAX into randmax.ini.",
      "A number may follow its switch directly: turnlog randgen GAME1 -d50 -t150 -o50 -n",
      "Switches may be written with a slash too: /d50 /n"
    },
    abbreviateSynopsis = true,
    preprocessor = DosSwitches.class)
public final class RandgenCommand extends ConsoleCommand {

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIRECTORY",
      description = "The game directory (default: here).")
  private Path directory = Path.of(".");

  @Option(names = "-a", description = "Only add lines; change none that is there.")
  private boolean onlyAdd;

  @Option(names = "-b", description = "Hide from bioscans too: start with f15 d20.")
  private boolean hideFromBioscans;

  @Option(
      names = "-d",
      paramLabel = "NNN",
      description = "Defense posts; 0 for no order (default: 21).")
  private int defense = Tuning.DEFAULT.defense();

  @Option(names = "-f", description = "Rewrite frozen lines too. Of -a and -f, the first counts.")
  private boolean force;

  @Option(
      names = "-g",
      paramLabel = "NNN",
      description = "Judge natives after this many turns of growth (default: 30).")
  private int growthTurns = Tuning.DEFAULT.growthTurns();

  @Option(names = "-h", description = "Hide from sensor sweeps: start with f15 d15.")
  private boolean hideFromSweeps;

  @Option(
      names = "-i",
      paramLabel = "NNN",
      description = "Limit factories if 1%% of native tax is worth more (default: 170).")
  private int fewerFactoriesAbove = Tuning.DEFAULT.fewerFactoriesAbove();

  @Option(
      names = "-m",
      paramLabel = "NNN",
      description = "Mining rate for every race (default: the game's).")
  private @Nullable Integer miningRate;

  @Option(names = "-n", description = "Start a new randmax.ini; the old one becomes randmax.bak.")
  private boolean startAnew;

  @Option(
      names = "-o",
      paramLabel = "NNN",
      description = "Mine a planet out in this many turns (default: 20).")
  private int mineTurns = Tuning.DEFAULT.mineTurns();

  @Option(
      names = "-p",
      paramLabel = "NN",
      description = "Only this player, from pdata.hst if they have no files here.")
  private @Nullable Integer player;

  @Option(
      names = "-r",
      paramLabel = "NNN",
      description = "Reduce mines if 1%% of native tax is worth more (default: 40).")
  private int fewerMinesAbove = Tuning.DEFAULT.fewerMinesAbove();

  @Option(
      names = "-s",
      paramLabel = "NN",
      description = "Prefer safe tax to growth up to this safe rate (default: 3).")
  private int safeTaxUpTo = Tuning.DEFAULT.safeTaxUpTo();

  @Option(
      names = "-t",
      paramLabel = "NNN",
      description = "Tax rate for every race (default: the game's).")
  private @Nullable Integer taxRate;

  @Option(
      names = "-u",
      paramLabel = "NNNNN",
      description = "The most a planet pays in a turn (default: the game's).")
  private @Nullable Integer incomeCap;

  @Option(
      names = "-v",
      paramLabel = "NNN",
      arity = "0..1",
      fallbackValue = "70",
      preprocessor = OptionalNumber.class,
      description = "Safe-tax natives at this happiness instead of growing them (alone: 70).")
  private @Nullable Integer safeHappiness;

  @Option(
      names = "-x",
      paramLabel = "NN",
      arity = "0..1",
      fallbackValue = "5",
      preprocessor = OptionalNumber.class,
      description = "Transuranium rate (default: the game's; alone: 5).")
  private @Nullable Integer transuraniumRate;

  @Option(
      names = "--ignore-thin-deposits",
      description = "Size mines without deposits that cannot be mined out in time.")
  private boolean ignoreThinDeposits;

  @Option(
      names = "--present-happiness",
      description = "Expect no growth from natives until they are happy again.")
  private boolean presentHappiness;

  @Option(names = "--explain", description = "Print each planet's reasons and forecast.")
  private boolean explain;

  @Option(names = "--dry-run", description = "Show the changes, and write nothing.")
  private boolean dryRun;

  @Option(names = "--json", description = "Print the advice and the changes as JSON instead.")
  private boolean json;

  @Option(
      names = "--pcc2",
      paramLabel = "FILE",
      description = "Write the advice as a script for PCC2, and leave randmax.ini alone.")
  private @Nullable Path script;

  @Mixin private CharsetOption charset;

  /** Keeps {@code -x GAME} from taking the directory for its number. */
  static final class OptionalNumber implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // the Stack is picocli's
    public boolean preprocess(
        java.util.Stack<String> rest,
        CommandSpec command,
        ArgSpec option,
        Map<String, Object> info) {
      if (rest.isEmpty() || !rest.peek().matches("-?\\d.*"))
        rest.push(((OptionSpec) option).fallbackValue());
      return false;
    }
  }

  @Override
  public Integer call() throws IOException {
    RunResult outcome =
        new RandgenRun(
                player(), tuning(), rates(), rewrite(), startAnew, Optional.ofNullable(script))
            .in(directory, charset.get(), dryRun, console::warn);
    if (json) {
      console.emit(Json.of(outcome));
    } else {
      if (explain) ReasonTable.lines(outcome).forEach(console::say);
      RunSummary.lines(outcome).forEach(console::say);
    }
    return ExitStatus.DONE;
  }

  private Tuning tuning() {
    return new Tuning(
        Switch.MINE_TURNS.checked(mineTurns).orElseThrow(),
        Switch.GROWTH_TURNS.checked(growthTurns).orElseThrow(),
        Switch.FEWER_MINES.checked(fewerMinesAbove).orElseThrow(),
        Switch.FEWER_FACTORIES.checked(fewerFactoriesAbove).orElseThrow(),
        Switch.SAFE_TAX.checked(safeTaxUpTo).orElseThrow(),
        Switch.DEFENSE.checked(defense).orElseThrow(),
        hiding(),
        Switch.SAFE_HAPPINESS.checked(safeHappiness),
        ignoreThinDeposits,
        presentHappiness);
  }

  private RateOverrides rates() {
    return new RateOverrides(
        Switch.MINING_RATE.checked(miningRate),
        Switch.TAX_RATE.checked(taxRate),
        Switch.INCOME_CAP.checked(incomeCap),
        Switch.TRANSURANIUM.checked(transuraniumRate));
  }

  private Hiding hiding() {
    if (hideFromBioscans) return Hiding.BIOSCAN;
    return hideFromSweeps ? Hiding.SENSOR_SWEEP : Hiding.NONE;
  }

  private Rewrite rewrite() {
    if (onlyAdd && force) {
      List<OptionSpec> typed = spec.commandLine().getParseResult().matchedOptions();
      boolean addFirst =
          typed.indexOf(spec.findOption("-a")) < typed.indexOf(spec.findOption("-f"));
      return addFirst ? Rewrite.NONE : Rewrite.ALL;
    }
    if (onlyAdd) return Rewrite.NONE;
    return force ? Rewrite.ALL : Rewrite.UNLESS_FROZEN;
  }

  private OptionalInt player() {
    if (player == null) return OptionalInt.empty();
    if (!Cactus.isPlayer(player))
      throw new BadInputException("-p must be from 1 to " + Cactus.PLAYERS + ", not " + player);
    return OptionalInt.of(player);
  }
}
