package dev.turnlog.deploy.node;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * After any timer has run, Streams commits its offsets again, which costs five synced writes. A
 * transaction that is given neither records nor offsets never reaches the broker.
 */
class SparingProducer extends KafkaProducer<byte[], byte[]> {
  private final Map<TopicPartition, OffsetAndMetadata> committed = new HashMap<>();
  private Map<TopicPartition, OffsetAndMetadata> staged = Map.of();
  private boolean hasRecords;

  SparingProducer(Map<String, Object> config) {
    super(config, new ByteArraySerializer(), new ByteArraySerializer());
  }

  @Override
  public void beginTransaction() {
    super.beginTransaction();
    staged = Map.of();
    hasRecords = false;
  }

  @Override
  public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
    hasRecords = true;
    return super.send(record, callback);
  }

  /** With records, even old offsets are sent: by them Kafka refuses a node that was replaced. */
  @Override
  public void sendOffsetsToTransaction(
      Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
    if (!hasRecords && committed.entrySet().containsAll(offsets.entrySet())) return;
    committed.keySet().removeAll(offsets.keySet());
    staged = Map.copyOf(offsets);
    super.sendOffsetsToTransaction(offsets, group);
  }

  @Override
  public void commitTransaction() {
    super.commitTransaction();
    committed.putAll(staged);
  }
}
