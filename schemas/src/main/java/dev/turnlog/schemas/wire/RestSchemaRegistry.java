package dev.turnlog.schemas.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The few calls of Confluent's REST API that turnlog needs. */
final class RestSchemaRegistry implements SchemaRegistry {
  private final ObjectMapper json = new ObjectMapper();
  private final Map<Integer, String> registered = new ConcurrentHashMap<>();
  private final RegistryConnection servers;

  RestSchemaRegistry(RegistrySettings settings) {
    servers = new RegistryConnection(settings);
  }

  @Override
  public void allowAnySchemaUnder(String subject) {
    servers.send(
        "PUT", "/config/" + URLEncoder.encode(subject, UTF_8), "{\"compatibility\":\"NONE\"}");
  }

  @Override
  public int register(String subject, String schemaJson) {
    String body = json.createObjectNode().put("schema", schemaJson).toString();
    HttpResponse<String> answer =
        servers.send("POST", "/subjects/" + URLEncoder.encode(subject, UTF_8) + "/versions", body);
    if (answer.statusCode() == 409 || answer.statusCode() == 422) {
      throw new BadInputException(
          "the schema registry at %s refuses the schema of %s: %s"
              .formatted(servers, subject, Text.quote(answer.body())));
    }
    int id = field(answer, 200, "id").asInt();
    registered.put(id, schemaJson);
    return id;
  }

  @Override
  public Optional<String> find(int id) {
    if (id < 0) return Optional.empty();
    // A follower may not have heard of an id that its leader gave us a moment ago.
    if (registered.containsKey(id)) return Optional.ofNullable(registered.get(id));
    HttpResponse<String> answer = schemaWith(id);
    if (answer.statusCode() == 403 && mayReadOwnSchemas())
      throw new BadInputException(
          "the registry does not let turnlog read the schema with id " + id);
    return schemaIn(answer);
  }

  @Override
  public Optional<String> newestUnder(String subject) {
    return schemaIn(
        servers.send(
            "GET", "/subjects/" + URLEncoder.encode(subject, UTF_8) + "/versions/latest", null));
  }

  private Optional<String> schemaIn(HttpResponse<String> answer) {
    if (answer.statusCode() == 404) {
      field(answer, 404, "error_code"); // a proxy's bare 404 is an outage, not an answer
      return Optional.empty();
    }
    return Optional.of(field(answer, 200, "schema").asText());
  }

  /** Tells a schema that is somebody else's from a login that has stopped working. */
  private boolean mayReadOwnSchemas() {
    return registered.keySet().stream()
        .limit(1)
        .anyMatch(own -> schemaWith(own).statusCode() == 200);
  }

  private HttpResponse<String> schemaWith(int id) {
    return servers.send("GET", "/schemas/ids/" + id, null);
  }

  private JsonNode field(HttpResponse<String> answer, int status, String name) {
    String complaint =
        "the schema registry at %s answered %s %s"
            .formatted(servers, answer.statusCode(), Text.quote(answer.body()));
    try {
      JsonNode field =
          answer.statusCode() == status ? json.readTree(answer.body()).get(name) : null;
      if (field == null) throw new UnavailableException(complaint, null);
      return field;
    } catch (JsonProcessingException e) {
      throw new UnavailableException(complaint, e);
    }
  }
}
