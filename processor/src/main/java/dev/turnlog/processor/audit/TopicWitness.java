package dev.turnlog.processor.audit;

import dev.turnlog.processor.engine.Comparison;
import dev.turnlog.processor.engine.Discrepancy;
import dev.turnlog.processor.engine.Verdict;
import dev.turnlog.schemas.Announced;
import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.wire.Topic;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the scores, votes and util-dat topics hold for one game, which must be what its entries
 * announce, each once and in order.
 *
 * @param dueUpTo entries after this one may be newer than the copy of the topics
 */
record TopicWitness(TopicSpool<Announced>.Cursor records, long dueUpTo) implements Witness {

  @Override
  public void see(Verdict.Taken taken) {
    Entry entry = taken.entry();
    int turn = entry.first(StandingsPublished.class).map(StandingsPublished::turn).orElse(0);
    for (Announcement due : taken.announcements()) {
      String topic = Topic.of(due).name();
      Optional<Announced> found = records.next(topic);
      if (found.isEmpty() && entry.sequence() > dueUpTo) continue;
      Announcement held = found.flatMap(TopicWitness::value).orElse(null);
      Comparison.first(found.map(TopicWitness::place).orElse(topic), held, due)
          .filter(difference -> !taken.rules().formerWordingOf(due).equals(held))
          .ifPresent(
              difference -> {
                throw new Discrepancy(
                    new Discrepancy.Place(entry.game(), turn, entry.sequence()), difference);
              });
    }
  }

  @Override
  public List<String> conclude(Discrepancy.Place end) {
    for (Topic<?> topic : Topic.ANNOUNCEMENTS) {
      records
          .next(topic.name())
          .ifPresent(
              extra -> {
                throw new Discrepancy(
                    end,
                    new Discrepancy.Difference(
                        place(extra), "a record that no entry announces", "absent"));
              });
    }
    return List.of();
  }

  static TopicSpool.Origin originOf(Announced record) {
    return new TopicSpool.Origin(
        record.topic(),
        record.partition(),
        record.offset(),
        record.key(),
        value(record).map(Announcement::sequence).orElse(0L));
  }

  private static String place(Announced record) {
    return originOf(record).place();
  }

  private static Optional<Announcement> value(Announced record) {
    return Stream.<@Nullable Announcement>of(record.score(), record.vote(), record.utilDat())
        .filter(Objects::nonNull)
        .findFirst();
  }
}
