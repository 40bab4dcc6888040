package dev.turnlog.projections.cactus.web;

import dev.turnlog.projections.ledger.Posting;
import java.util.Optional;
import java.util.regex.Pattern;

/** A ledger's lines without the names of options and the ids of requests, which auditors need. */
final class LedgerWords {
  private static final Pattern CHANNEL =
      Pattern.compile(" \\((?:turn \\d+, )?(?:id .*|xterncmd\\.ext|message)\\)$");

  private LedgerWords() {}

  /** A queued command is left out: what came of it has a line of its own. */
  static Optional<Posting> of(Posting line) {
    if (line.what().equals("Queued")) return Optional.empty();
    boolean quotes = line.what().startsWith("Not understood") || line.what().equals("Not counted");
    return Optional.of(
        new Posting(
            plain(line.what()),
            line.points(),
            line.planet(),
            line.subject(),
            "",
            quotes ? CHANNEL.matcher(line.command()).replaceFirst("") : "",
            line.note()));
  }

  private static String plain(String what) {
    return switch (what) {
      case "TurnScore" -> "Your cactuses";
      case "TurnOwnerScore" -> "Your stumps that you hold";
      case "TurnPlusScore" -> "Others' stumps that you hold";
      case "TurnMinusScore" -> "Your stumps that others hold";
      case "CaptureScore" -> "Cactuses captured";
      case "LostScore" -> "Cactuses lost to others";
      case "DeadScore" -> "Cactuses withered";
      case "BuildCost" -> "Cost of planting";
      case "Adoption" -> "Score taken over";
      case "Built" -> "Planted on";
      case "Not built" -> "Not planted on";
      case "Vote stored" -> "Your vote on ending the game:";
      default -> what;
    };
  }
}
