package dev.turnlog.ingest.site;

import dev.turnlog.ingest.Upgrade;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.GameSummary;
import dev.turnlog.schemas.Outcome;
import dev.turnlog.schemas.Reply;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Moves running games to newer rules. */
@Singleton
public record Upgrades(InputSender inputs, GameViews games) {
  /** Completes once queries show it. Asking again changes nothing. */
  public CompletableFuture<Upgrade.Result> toNewestRules(String game) {
    GameSummary now = games.get(game).summary();
    Rulesets.RELEASED.get(now.ruleset(), now.rulesVersion()); // which names a missing plug-in
    Upgrade upgrade =
        new Upgrade(
            game,
            now.rulesVersion(),
            Rulesets.RELEASED.newestVersion(now.ruleset()),
            now.suspended());
    if (upgrade.input().isEmpty())
      return CompletableFuture.completedFuture(upgrade.result(Optional.empty()));
    return inputs
        .submitAndSee(game, upgrade.input().get())
        .thenApply(
            reply ->
                upgrade.result(
                    Optional.of(reply)
                        .filter(verdict -> verdict.outcome() == Outcome.TAKEN)
                        .map(Reply::sequence)));
  }
}
