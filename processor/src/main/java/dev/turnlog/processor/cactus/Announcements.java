package dev.turnlog.processor.cactus;

import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.Voided;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.PlayerStatus;
import dev.turnlog.schemas.cactus.ScoreTable;
import dev.turnlog.schemas.cactus.UtilDatEvent;
import dev.turnlog.schemas.cactus.UtilRecord;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A closed turn's records for the votes and util-dat topics. */
final class Announcements {
  private Announcements() {}

  static List<Announcement> of(Entry entry, int rulesVersion) {
    Optional<TurnClosed> closed = entry.first(TurnClosed.class);
    if (closed.isEmpty()) return List.of();
    int turn = closed.get().turn();
    Voided supersedes = entry.first(TurnRehosted.class).map(TurnRehosted::voided).orElse(null);
    ScoreTable scores = entry.first(ScoreTable.class).orElseThrow();

    List<Announcement> all = new ArrayList<>();
    Cactus.voteIn(entry).ifPresent(all::add);
    for (PlayerStatus status : entry.all(PlayerStatus.class)) {
      ByteBuffer records = ByteBuffer.wrap(UtilRecord.utilDat(scores, status, rulesVersion));
      all.add(
          new UtilDatEvent(
              entry.game(),
              entry.sequence(),
              turn,
              status.row().player(),
              rulesVersion,
              supersedes,
              scores,
              status,
              records));
    }
    return all;
  }

  static UtilDatEvent withFormerLabels(UtilDatEvent util) {
    return new UtilDatEvent(
        util.game(),
        util.sequence(),
        util.turn(),
        util.player(),
        util.rulesVersion(),
        util.supersedes(),
        util.scores(),
        util.status(),
        UtilRecord.withFormerLabels(util.records(), util.status().language()));
  }
}
