package dev.turnlog.projections.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.core.reflect.ClassUtils;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes from the records themselves which fields are required and which may be null. A build cannot
 * see that of another jar's records, since javac 17 reads no type annotation from a class file.
 */
final class OpenApiSchemas {
  static final String PREFIX = "#/components/schemas/";

  /** Names the record behind a schema that no route's signature leads to. */
  private static final String RECORD = "x-record";

  private final ObjectNode document;
  private final ObjectNode schemas;
  private final Set<String> corrected = new HashSet<>();

  OpenApiSchemas(ObjectNode document) {
    this.document = document;
    this.schemas = document.withObject("/components/schemas");
  }

  /** Walks a schema and the type that it describes side by side. */
  void correct(JsonNode schema, Type type) {
    if (type instanceof ParameterizedType container) {
      Type[] arguments = container.getActualTypeArguments();
      correct(schema.has("items") ? schema.get("items") : schema, arguments[arguments.length - 1]);
    } else if (type instanceof Class<?> record && record.isRecord()) {
      String name = schema.findPath("$ref").asText().replace(PREFIX, "");
      if (schemas.get(name) instanceof ObjectNode named && corrected.add(name))
        correctFields(named, record);
    }
  }

  /** Corrects the schemas that name their records, and drops those that nothing refers to. */
  void finish() {
    for (Map.Entry<String, JsonNode> schema : schemas.properties()) {
      JsonNode record = ((ObjectNode) schema.getValue()).remove(RECORD);
      if (record != null)
        correctFields(
            (ObjectNode) schema.getValue(),
            ClassUtils.forName(record.asText(), getClass().getClassLoader()).orElseThrow());
    }
    Set<String> used = new HashSet<>();
    collect(document.path("paths"), used);
    collect(document.at("/components/responses"), used);
    schemas.retain(used);
  }

  private void correctFields(ObjectNode schema, Class<?> record) {
    ObjectNode properties = schema.withObjectProperty("properties");
    ArrayNode required = schema.putArray("required");
    for (RecordComponent field : record.getRecordComponents()) {
      if (!(properties.get(field.getName()) instanceof ObjectNode property)) continue;
      correct(property, field.getGenericType());
      if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        required.add(field.getName());
        continue;
      }
      // OpenAPI 3.0 ignores whatever stands beside a reference.
      if (property.has("$ref"))
        property.putArray("allOf").addObject().set("$ref", property.remove("$ref"));
      property.put("nullable", true);
    }
    if (required.isEmpty()) schema.remove("required");
  }

  private void collect(JsonNode part, Set<String> used) {
    for (String reference : part.findValuesAsText("$ref")) {
      String name = reference.replace(PREFIX, "");
      if (used.add(name)) collect(schemas.path(name), used);
    }
  }
}
