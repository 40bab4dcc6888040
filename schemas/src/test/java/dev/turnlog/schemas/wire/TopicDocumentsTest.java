package dev.turnlog.schemas.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.schemas.avro.RecordCodec;
import dev.turnlog.schemas.journal.EntryFormats;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;

/** The documents that the build has put into the jar. */
class TopicDocumentsTest {
  @Test
  void everyTopicIsAChannelWhoseFileHoldsItsSchema() throws IOException {
    JsonNode channels = new ObjectMapper().readTree(read("asyncapi.json")).get("channels");

    assertThat(channels).hasSize(Topic.ALL.size() + 1);
    for (Topic<?> topic : Topic.ALL)
      assertThat(schemasOf(channels.get(topic.name()))).containsExactly(topic.codec().schema());
    assertThat(schemasOf(channels.get(Topic.JOURNAL)))
        .isEqualTo(
            EntryFormats.RELEASED.all().stream()
                .map(format -> RecordCodec.parse(format.schemaJson()))
                .toList());
  }

  @Test
  void everyConstantOfTopicIsAmongThem() throws IllegalAccessException {
    for (Field constant : Topic.class.getFields())
      if (constant.get(null) instanceof Topic<?> topic) assertThat(Topic.ALL).contains(topic);
  }

  private static List<Schema> schemasOf(JsonNode channel) throws IOException {
    List<Schema> schemas = new ArrayList<>();
    for (String file : channel.findValuesAsText("$ref"))
      schemas.add(RecordCodec.parse(read(file.substring(2))));
    return schemas;
  }

  private static String read(String name) throws IOException {
    try (InputStream file = Topic.class.getResourceAsStream("/META-INF/turnlog/topics/" + name)) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
