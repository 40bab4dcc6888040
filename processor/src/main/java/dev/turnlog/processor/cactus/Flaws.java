package dev.turnlog.processor.cactus;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.Colony;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.Planting;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.Snapshot;
import dev.turnlog.schemas.cactus.Star;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What no sane sender would send. The phases rely on having been spared it. */
final class Flaws {
  private static final int MAX_NAME_CHARS = 40;

  private Flaws() {}

  static Optional<String> in(CactusState state, Input input) {
    try {
      check(state, input instanceof RehostAuxHost2 rehost ? rehost.close() : input);
      return Optional.empty();
    } catch (BadInputException flaw) {
      return Optional.ofNullable(flaw.getMessage());
    }
  }

  private static void check(CactusState state, Input input) {
    if (input instanceof CreateGame create) {
      CactusOption.apply(state.settings(), create.settings());
      require(
          create.turnSeconds() == 0,
          "a cactus turn is closed by the host program, and has no deadline here");
    } else if (input instanceof Command command) {
      checkCommand(command.player(), command.text());
    } else if (input instanceof AuxHost2 close) {
      checkClose(state, close);
    } else if (input instanceof AdoptSnapshot adoption) {
      checkAdoption(adoption);
    } else if (input instanceof CorrectScore correction) {
      require(Cactus.isPlayer(correction.player()), "players are numbered 1 to 11");
      require(state.standings() != null, "there is no score to correct before the first turn");
    } else {
      throw new BadInputException("a cactus game takes no " + input.getClass().getSimpleName());
    }
  }

  private static void checkCommand(int player, String text) {
    require(Cactus.isPlayer(player), "players are numbered 1 to 11");
    require(
        text.length() <= Cactus.COMMAND_CHARS,
        "a cactus command may have " + Cactus.COMMAND_CHARS + " characters at most");
  }

  private static void checkClose(CactusState state, AuxHost2 close) {
    for (CactusOption option : CactusOption.values()) {
      require(
          option.allows(option.valueIn(close.settings())),
          "every setting must be from -32768 to 32767");
    }
    checkActive(close.activePlayers());
    require(
        rising(close.colonies(), Colony::planet, Cactus.PLANETS),
        "colonies must have rising ids from 1 to 500");
    require(
        close.colonies().stream().allMatch(c -> Cactus.isPlayer(c.owner())),
        "a colony's owner must be from 1 to 11");
    int[] sent = new int[Cactus.PLAYERS + 1];
    for (CommandLine line : close.commands()) {
      checkCommand(line.player(), line.text());
      require(
          line.channel() != Channel.TOPIC && line.id() == null,
          "a close holds only commands from the host's files, which have no ids");
      require(
          ++sent[line.player()] <= Limits.COMMANDS_PER_TURN,
          "a close may hold " + Limits.COMMANDS_PER_TURN + " commands per player");
    }
    Galaxy galaxy = close.galaxy();
    if (galaxy != null) checkGalaxy(galaxy);
    require(
        galaxy != null || !state.chart().languages().isEmpty(),
        "a game's first close must hold the galaxy");
  }

  private static void checkGalaxy(Galaxy galaxy) {
    require(
        rising(galaxy.stars(), Star::planet, Cactus.PLANETS),
        "stars must have rising ids from 1 to 500");
    require(
        galaxy.empires().size() == Cactus.PLAYERS
            && rising(galaxy.empires(), Empire::player, Cactus.PLAYERS),
        "the galaxy must list empires 1 to 11");
    require(
        galaxy.specialFriendlyCodes().size() <= Cactus.SPECIAL_FRIENDLY_CODES,
        "there may be " + Cactus.SPECIAL_FRIENDLY_CODES + " special friendly codes");
    Stream<String> names =
        Stream.concat(
            galaxy.stars().stream().map(Star::name), galaxy.empires().stream().map(Empire::name));
    require(
        Stream.concat(names, galaxy.specialFriendlyCodes().stream())
            .allMatch(name -> name.length() <= MAX_NAME_CHARS),
        "a name may have " + MAX_NAME_CHARS + " characters");
  }

  private static void checkAdoption(AdoptSnapshot adoption) {
    Snapshot snapshot = adoption.snapshot();
    checkActive(adoption.activePlayers());
    require(adoption.turn() == snapshot.turn(), "an adoption's turn must be its snapshot's");
    require(
        snapshot.accounts().size() == Cactus.PLAYERS
            && snapshot.accounts().stream().allMatch(a -> a.score() == (short) a.score()),
        "a snapshot needs 11 accounts with scores of 16 bits");
    require(
        snapshot.owners().size() == Cactus.PLANETS
            && snapshot.owners().stream().allMatch(o -> o == Cactus.NOBODY || Cactus.isPlayer(o)),
        "a snapshot needs 500 owners from 0 to 11");
    require(
        rising(snapshot.plantings(), Planting::planet, Cactus.PLANETS)
            && snapshot.plantings().stream().allMatch(p -> Cactus.isPlayer(p.builder())),
        "plantings need rising ids from 1 to 500 and builders from 1 to 11");
  }

  private static void checkActive(List<Integer> players) {
    require(
        rising(players, slot -> slot, Cactus.PLAYERS),
        "active players must be rising slots from 1 to 11");
  }

  private static <T> boolean rising(List<T> items, ToIntFunction<T> id, int highest) {
    int last = 0;
    for (T item : items) {
      if (id.applyAsInt(item) <= last) return false;
      last = id.applyAsInt(item);
    }
    return last <= highest;
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) throw new BadInputException(otherwise);
  }
}
