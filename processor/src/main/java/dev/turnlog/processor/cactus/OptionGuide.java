package dev.turnlog.processor.cactus;

import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.cactus.CactusOption;
import java.util.List;

/** The options of cactus.ini in words. */
final class OptionGuide {
  private OptionGuide() {}

  static List<GameOption> all() {
    return CactusOption.inFile().stream().map(OptionGuide::describe).toList();
  }

  private static GameOption describe(CactusOption option) {
    boolean isSwitch = !option.allows(2);
    return new GameOption(
        option.spelling(),
        meaning(option),
        isSwitch ? "Yes or No" : "a whole number from -32768 to 32767",
        option.textIn(CactusOption.defaults()),
        isSwitch ? List.of("Yes", "No") : List.of());
  }

  private static String meaning(CactusOption option) {
    return switch (option) {
      case KEEP_CACTUS -> "A lost cactus leaves a stump";
      case PROCESS_MESSAGES -> "Commands in a player's messages count";
      case TURN_SCORE -> "Points a turn for a cactus";
      case TURN_OWNER_SCORE -> "Points a turn for holding one's own stump";
      case TURN_PLUS_SCORE -> "Points a turn for holding another's stump";
      case TURN_MINUS_SCORE -> "Points a turn for a stump that another holds";
      case CAPTURE_SCORE -> "Points for capturing a cactus";
      case LOST_SCORE -> "Points for losing a cactus to another player";
      case DEAD_SCORE -> "Points for a cactus whose planet dies";
      case NEED_BASE -> "Planting needs a starbase";
      case REBUILD_CACTUS -> "A stump may be planted over";
      case CLANS_REQUIRED -> "Clans that planting needs";
      case CACTUS_LIMIT -> "Most cactuses of one player, or 0 for no limit";
      case COST_ADDITIVE -> "Fixed cost of a cactus";
      case COST_MULTIPLIER -> "Further cost for those already planted";
      case COST_POWER -> "Power to which their number is raised";
      case MIN_SCORE -> "Lowest score that planting may leave";
      case ENABLE_FINISH -> "Votes and scores can end the game";
      case VOTE_TURN -> "First turn in which votes count";
      case FINISH_PERCENT -> "Percent of the votes that ends the game";
      case FINISH_SCORE -> "Score that ends the game";
      case QUIRKS -> "Follow the original program rather than its manual";
    };
  }
}
