package dev.turnlog.deploy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.deploy.journal.OperatorAct;
import dev.turnlog.deploy.terminal.ConsoleCommand;
import dev.turnlog.deploy.terminal.ExitStatus;
import dev.turnlog.projections.ledger.Bookkeeping;
import dev.turnlog.projections.ledger.Posting;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Sha256;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Add points to a score or take them away, as a new entry with a reason.")
public final class CorrectCommand extends ConsoleCommand {

  @Mixin private OperatorTarget target;

  @Option(names = "--player", required = true, paramLabel = "N", description = "Whose score.")
  private int player;

  @Option(
      names = "--points",
      required = true,
      paramLabel = "N",
      description = "How many to add; negative to take away.")
  private int points;

  @Option(
      names = "--reason",
      required = true,
      paramLabel = "TEXT",
      description =
          "Why. The player, hosts and auditors read it, and so does whoever may download the journal. Everybody sees the turn and the points.")
  private String reason;

  @Override
  public Integer call() throws IOException {
    OperatorAct.Done done =
        target.act(
            console,
            game -> {
              // From the content, so that running the same line twice in one turn corrects
              // once.
              String id =
                  Sha256.hex(
                      (game.openTurn() + " " + player + " " + points + " " + reason)
                          .getBytes(UTF_8));
              return Optional.of(new CorrectScore(id, player, points, reason));
            });
    if (done.entry().isEmpty()) {
      console.say("This correction was already made in this turn. Nothing is counted twice.");
      return ExitStatus.DONE;
    }
    long applied =
        Bookkeeping.of(done.game().ruleset())
            .bookkeeper(player)
            .postingsOf(done.entry().get())
            .stream()
            .mapToLong(Posting::points)
            .sum();
    console.say(String.format(Locale.ROOT, "Player %d is corrected by %+d.", player, applied));
    if (applied != points)
      console.warn("the score has reached its limit; to undo this, pass --points " + -applied);
    return ExitStatus.DONE;
  }
}
