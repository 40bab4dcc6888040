package dev.turnlog.projections.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.MediaType;
import io.micronaut.web.router.Router;
import io.micronaut.web.router.UriRouteInfo;
import java.io.IOException;
import java.lang.reflect.Type;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Joins the descriptions that each module's build has made of its routes, and corrects them by what
 * a build cannot see: who is let in, which errors can come, and which fields may be null.
 */
final class OpenApiDocument {
  /** The second kind is written by hand, for what no route's signature shows. */
  private static final List<String> PARTS =
      List.of("META-INF/swagger/openapi.json", "META-INF/turnlog/openapi.json");

  private static final String PROBLEM = "Problem";

  private final ObjectNode whole;
  private final OpenApiSchemas schemas;

  private OpenApiDocument(ObjectNode whole) {
    this.whole = whole;
    this.schemas = new OpenApiSchemas(whole);
  }

  static JsonNode of(Router router) throws IOException {
    ObjectMapper json = new ObjectMapper();
    json.configOverride(ArrayNode.class).setMergeable(false);
    ObjectNode whole = json.createObjectNode();
    for (String name : PARTS)
      for (URL part : Collections.list(OpenApiDocument.class.getClassLoader().getResources(name)))
        json.readerForUpdating(whole).readValue(part);
    OpenApiDocument document = new OpenApiDocument(whole);
    router.uriRoutes().forEach(document::correct);
    document.schemas.finish();
    return whole;
  }

  private void correct(UriRouteInfo<?, ?> route) {
    String method = route.getHttpMethodName().toLowerCase(Locale.ROOT);
    String path = route.getUriMatchTemplate().toPathString();
    if (!(whole.path("paths").path(path).path(method) instanceof ObjectNode operation)) return;

    Roles roles = Roles.of(route.getAnnotationMetadata());
    // A public route names the token only if one changes its answer.
    boolean takesToken = !roles.isPublic() || operation.has("security");
    ArrayNode security = operation.putArray("security");
    if (takesToken && roles.isPublic()) security.addObject();
    if (takesToken) security.addObject().putArray("token");

    // No route needs a query or a header, though the build says so of one that has a default.
    for (JsonNode parameter : operation.path("parameters"))
      ((ObjectNode) parameter).put("required", parameter.path("in").asText().equals("path"));

    route
        .getRequestBodyType()
        .ifPresent(body -> correctContent(operation.path("requestBody"), body.getType()));
    Type answer = route.getTargetMethod().getTargetMethod().getGenericReturnType();
    for (JsonNode response : operation.path("responses")) correctContent(response, answer);
    declareErrors(operation, route, takesToken);
  }

  private void correctContent(JsonNode body, Type type) {
    for (Map.Entry<String, JsonNode> content : body.path("content").properties()) {
      String mediaType = content.getKey();
      ObjectNode described = (ObjectNode) content.getValue();
      if (mediaType.equals(MediaType.APPLICATION_JSON))
        schemas.correct(described.path("schema"), type);
      else if (mediaType.equals(NoteApi.TEXT) || type == String.class || isFeed(mediaType))
        described.putObject("schema").put("type", "string");
      else described.putObject("schema").put("type", "string").put("format", "binary");
    }
  }

  private void declareErrors(ObjectNode operation, UriRouteInfo<?, ?> route, boolean takesToken) {
    ObjectNode responses = operation.withObjectProperty("responses");
    declare(responses, "400", "BadRequest", "The request is malformed.");
    if (takesToken) {
      declare(responses, "401", "Unauthorized", "This needs a valid token.");
      declare(responses, "403", "Forbidden", "The token does not open this.");
    }
    declare(responses, "404", "NotFound", "What the request names does not exist.");
    if (route.getHttpMethod() != HttpMethod.GET) {
      declare(responses, "409", "Conflict", "The game or the site is in no state for this.");
      declare(responses, "413", "TooLarge", "The request is past a limit of size.");
      declare(responses, "422", "Invalid", "The request is well formed, but cannot be taken.");
    }
    if (operation.path("parameters").findValuesAsText("name").contains(HttpHeaders.IF_MATCH))
      declare(responses, "412", "Changed", "The revision is not the one that the request names.");
    declare(responses, "429", "TooManyRequests", "Try again after the time in Retry-After.");
    declare(responses, "503", "Unavailable", "Try again after the time in Retry-After.");
    declare(responses, "default", "Failure", "Any other error.");
  }

  private void declare(ObjectNode responses, String status, String name, String meaning) {
    responses.putObject(status).put("$ref", "#/components/responses/" + name);
    ObjectNode problem =
        whole
            .withObject("/components/responses/" + name)
            .put("description", meaning)
            .withObjectProperty("content")
            .withObjectProperty(ErrorResponses.PROBLEM)
            .putObject("schema")
            .put("$ref", OpenApiSchemas.PREFIX + PROBLEM);
    schemas.correct(problem, ErrorResponses.Problem.class);
  }

  private static boolean isFeed(String mediaType) {
    return mediaType.equals(MediaType.TEXT_EVENT_STREAM);
  }
}
