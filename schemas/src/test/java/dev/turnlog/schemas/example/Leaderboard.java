package dev.turnlog.schemas.example;

import dev.turnlog.schemas.Placing;
import dev.turnlog.schemas.ResultEvent;
import dev.turnlog.schemas.wire.SchemaRegistry;
import dev.turnlog.schemas.wire.Topic;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * Keeps a league table by person across all games, from the public results topic. A game gives one
 * point for each seat that finished behind. It needs the schemas jar and nothing else of turnlog:
 * {@code java -cp ... Leaderboard.java KAFKA REGISTRY [--follow]}.
 */
public final class Leaderboard {
  private Leaderboard() {}

  private record Line(String name, int games, long points) {
    Line plus(Line other) {
      return new Line(other.name, games + other.games, points + other.points);
    }
  }

  public static void main(String[] args) {
    boolean follow = List.of(args).contains("--follow");
    Map<String, Object> config =
        Map.of(
            "bootstrap.servers", args[0],
            "isolation.level", "read_committed",
            "auto.offset.reset", "earliest");
    Deserializer<ResultEvent> values =
        Topic.RESULTS.serde(SchemaRegistry.at(URI.create(args[1]))).deserializer();

    // A game's latest result is all it takes: a rehost, a correction or an erasure replaces it.
    Map<String, ResultEvent> latest = new HashMap<>();
    try (KafkaConsumer<String, ResultEvent> consumer =
        new KafkaConsumer<>(config, new StringDeserializer(), values)) {
      consumer.assign(
          consumer.partitionsFor(Topic.RESULTS.name()).stream()
              .map(p -> new TopicPartition(p.topic(), p.partition()))
              .toList());
      Map<TopicPartition, Long> ends = consumer.endOffsets(consumer.assignment());
      while (ends.entrySet().stream()
          .anyMatch(end -> consumer.position(end.getKey()) < end.getValue()))
        read(consumer, latest);
      print(latest.values());
      while (follow) if (read(consumer, latest)) print(latest.values());
    }
  }

  private static boolean read(
      KafkaConsumer<String, ResultEvent> consumer, Map<String, ResultEvent> latest) {
    var records = consumer.poll(Duration.ofMillis(200));
    records.forEach(record -> latest.put(record.key(), record.value()));
    return !records.isEmpty();
  }

  private static void print(Collection<ResultEvent> results) {
    Map<String, Line> byPerson = new TreeMap<>();
    for (ResultEvent result : results) {
      for (Placing place : result.places()) {
        long behind = result.places().stream().filter(other -> other.rank() > place.rank()).count();
        if (place.person() != null)
          byPerson.merge(place.person(), new Line(place.name(), 1, behind), Line::plus);
      }
    }
    System.out.println("Points  Games  Player");
    byPerson.values().stream()
        .sorted(Comparator.comparingLong(Line::points).reversed())
        .forEach(line -> System.out.printf("%6d  %5d  %s%n", line.points, line.games, line.name));
  }
}
