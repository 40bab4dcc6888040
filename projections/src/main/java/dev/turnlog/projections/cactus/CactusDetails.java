package dev.turnlog.projections.cactus;

import dev.turnlog.projections.Presenter;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.CactusLost;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.CommandRejected;
import dev.turnlog.schemas.cactus.InferredCommands;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.VoteCast;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** What a close holds for single players: the commands from the host's files, and their results. */
final class CactusDetails {
  private CactusDetails() {}

  static List<Presenter.Detail> of(Entry entry) {
    List<Presenter.Detail> details = new ArrayList<>();
    for (CommandLine line : Cactus.closeIn(entry.input()).map(AuxHost2::commands).orElse(List.of()))
      details.add(
          new Presenter.Detail(
              line.player(), true, howSent(line) + ": " + InferredCommands.textOf(line)));
    BiConsumer<Integer, String> tell =
        (player, text) -> details.add(new Presenter.Detail(player, false, text));
    for (Event event : entry.events()) {
      if (event instanceof CactusBuilt built)
        tell.accept(built.command().player(), "plants a cactus on #" + built.planet());
      if (event instanceof BuildFailed failed)
        tell.accept(
            failed.command().player(),
            "plants none on #"
                + failed.planet()
                + ": "
                + Phrase.of(failed).in(Language.ENGLISH, failed.bound(), failed.found()));
      if (event instanceof CommandRejected rejected
          && rejected.command().channel() != Channel.TOPIC)
        tell.accept(rejected.command().player(), "is not understood: " + rejected.command().text());
      if (event instanceof VoteCast vote)
        tell.accept(
            vote.command().player(), vote.yes() ? "votes to end the game" : "votes to play on");
      if (event instanceof CactusLost lost) {
        if (lost.loser() != Cactus.NOBODY)
          tell.accept(lost.loser(), "loses the cactus on #" + lost.planet());
        if (lost.captor() != Cactus.NOBODY)
          tell.accept(lost.captor(), "captures the cactus on #" + lost.planet());
      }
    }
    return details;
  }

  private static String howSent(CommandLine line) {
    if (InferredCommands.isInferred(line)) return "sends, as inferred from cactus.hst";
    return line.channel() == Channel.MESSAGE ? "sends, in a message" : "sends, in xterncmd.ext";
  }
}
