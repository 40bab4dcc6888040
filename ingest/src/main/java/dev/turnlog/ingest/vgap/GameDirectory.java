package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusHst;
import dev.turnlog.schemas.cactus.CactusOrder;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A game directory as the host program leaves it before AUXHOST2. */
public final class GameDirectory {
  private static final int GEN_BYTES = 288;
  private static final int GEN_ACTIVE = 46;
  private static final int NEXTTURN_BYTES = 20;
  private static final int NEXTTURN_TURN = 18;

  private final Folder game;
  private final Folder root;
  private final Consumer<String> warn;

  /** {@code root} holds the map and the names, if the game has none of its own. */
  public GameDirectory(Folder game, Folder root, Consumer<String> warn) {
    this.game = game;
    this.root = root;
    this.warn = warn;
  }

  public TurnFiles readTurn() throws IOException {
    int turn = turnNumber(game);
    HostConfig config =
        HostConfig.read(game, Purpose.SCORING, warn)
            .orElseThrow(
                () ->
                    new BadInputException(
                        game.path()
                            + ": neither pconfig.src nor hconfig.hst is here; is this the game directory?"));
    PlanetFiles planets = PlanetFiles.read(game, root, config);
    List<CommandLine> commands = new ArrayList<>(CommandFile.read(game, warn));
    commands.addAll(SelfMessages.read(game));
    return new TurnFiles(
        turn,
        new CactusIni(game),
        activePlayers(),
        planets.colonies(),
        commands,
        GalaxyFiles.read(game, root, config, planets.stars(), turn, warn));
  }

  /** Leaves out the lines that are not meant for that version of the rules. */
  public static AuxHost2 forRules(AuxHost2 close, int rulesVersion) {
    if (rulesVersion >= CactusOrder.CANCEL_SINCE_VERSION) return close;
    return new AuxHost2(
        close.turn(),
        close.settings(),
        close.activePlayers(),
        close.colonies(),
        close.commands().stream()
            .filter(line -> !CommandFile.BARE_CANCEL.matcher(line.text()).matches())
            .toList(),
        close.galaxy());
  }

  /** What cactus.hst holds, if there is one. */
  public static Optional<Snapshot> readState(Folder game) throws IOException {
    Optional<byte[]> file = game.read(CactusHst.NAME);
    try {
      return file.map(CactusHst::decode);
    } catch (BadInputException e) {
      String remedy =
          "; restore it from a backup, or delete it if there is a journal to write it from";
      throw new BadInputException(game.file(CactusHst.NAME) + ": " + e.getMessage() + remedy, e);
    }
  }

  /** The turn being made, or the last one made if no host run is under way. */
  public static int turnNumber(Folder game) throws IOException {
    HostFile file = HostFile.read("nextturn.hst", game).needs(NEXTTURN_BYTES);
    int turn = Short.toUnsignedInt((short) file.word(NEXTTURN_TURN));
    if (turn == 0) throw file.damaged("it names turn 0; has the host program started this turn?");
    return turn;
  }

  /** False too for a directory whose nextturn.hst is missing or damaged. */
  public static boolean isAt(int turn, Folder game) throws IOException {
    try {
      return turnNumber(game) == turn;
    } catch (BadInputException unknown) {
      return false;
    }
  }

  private List<Integer> activePlayers() throws IOException {
    HostFile gen = HostFile.read("gen.hst", game).needs(GEN_BYTES);
    return IntStream.rangeClosed(1, Cactus.PLAYERS)
        .filter(slot -> gen.word(GEN_ACTIVE + 2 * (slot - 1)) != 0)
        .boxed()
        .toList();
  }
}
