package dev.turnlog.deploy.node.embedded;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.turnlog.deploy.node.embedded.SchemaStore.Version;
import dev.turnlog.schemas.avro.RecordCodec;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.avro.Schema;

/**
 * The part of Confluent's Schema Registry API that serdes, Kafka Connect and browsers of schemas
 * use.
 */
final class RegistryRoutes {
  private static final String SUBJECT = "/subjects/([^/]+)";
  private static final String VERSION = SUBJECT + "/versions/([^/]+)";
  private static final String ID = "/schemas/ids/(\\d{1,9})";

  /** An error in Confluent's terms, whose longer codes start with the HTTP status. */
  static final class ErrorAnswer extends RuntimeException {
    private static final long serialVersionUID = 1;
    final int code;

    ErrorAnswer(int code, String message) {
      super(message);
      this.code = code;
    }

    int status() {
      return code > 999 ? code / 100 : code;
    }
  }

  /** {@code body} is missing in a GET. */
  record Request(LocalUser user, String method, String path, String query, JsonNode body) {}

  private interface Handler {
    Object answer(MatchResult path, Request request) throws IOException;
  }

  private record Route(String method, Pattern path, Handler handler) {}

  private final SchemaStore store;
  private final List<Route> routes = new ArrayList<>();

  RegistryRoutes(SchemaStore store) {
    this.store = store;
    on("GET", "/", (path, request) -> Map.of());
    on("GET", "/contexts", (path, request) -> List.of("."));
    on("GET", "/mode(?:/[^/]+)?", (path, request) -> Map.of("mode", "READWRITE"));
    on("GET", "/config(?:/([^/]+))?", this::level);
    on("PUT", "/config(?:/([^/]+))?", this::keepLevel);
    on("GET", "/schemas", (path, request) -> listed(request));
    on("GET", "/schemas/types", (path, request) -> List.of("AVRO"));
    on("GET", ID, (path, request) -> Map.of("schema", withId(path, request).get(0).schema()));
    on(
        "GET",
        ID + "/schema",
        (path, request) -> new RawValue(withId(path, request).get(0).schema()));
    on(
        "GET",
        ID + "/subjects",
        (path, request) -> withId(path, request).stream().map(Version::subject).toList());
    on("GET", ID + "/versions", (path, request) -> placesOf(withId(path, request)));
    on(
        "GET",
        "/subjects",
        (path, request) -> listed(request).stream().map(Version::subject).distinct().toList());
    on(
        "GET",
        SUBJECT + "/versions",
        (path, request) -> versionsOf(path).stream().map(Version::version).toList());
    on("GET", VERSION, (path, request) -> version(path));
    on("GET", VERSION + "/schema", (path, request) -> new RawValue(version(path).schema()));
    on("GET", VERSION + "/referencedby", (path, request) -> List.of());
    on("POST", SUBJECT, this::lookUp);
    on("POST", SUBJECT + "/versions", this::register);
    on("POST", "/compatibility" + SUBJECT + "(?:/versions(?:/([^/]+))?)?", this::check);
  }

  Object answer(Request request) throws IOException {
    boolean known = false;
    for (Route route : routes) {
      Matcher path = route.path().matcher(request.path());
      if (!path.matches()) continue;
      if (route.method().equals(request.method())) {
        requireRight(request);
        return route.handler().answer(path, request);
      }
      known = true;
    }
    throw known
        ? new ErrorAnswer(405, "schemas can only be read and added")
        : new ErrorAnswer(404, "no such route");
  }

  private static void requireRight(Request request) {
    Matcher named = Pattern.compile("(?:/compatibility)?" + SUBJECT + ".*").matcher(request.path());
    boolean registers =
        request.method().equals("POST") && request.path().matches(SUBJECT + "/versions/?");
    boolean allowed =
        request.method().equals("PUT")
            ? request.user() != LocalUser.ANYBODY
            : !named.matches()
                || (registers
                    ? request.user().mayRegister(named.group(1))
                    : request.user().mayReadSubject(named.group(1)));
    if (!allowed) throw refusal(request);
  }

  private static ErrorAnswer refusal(Request request) {
    return request.user() == LocalUser.ANYBODY
        ? new ErrorAnswer(40101, "without a login, only the public topics' schemas can be read")
        : new ErrorAnswer(40301, "only turnlog adds schemas to this subject");
  }

  private void on(String method, String path, Handler handler) {
    routes.add(new Route(method, Pattern.compile(path + "/?"), handler));
  }

  private Object level(MatchResult path, Request request) {
    String subject = path.group(1);
    SchemaStore.Level level = SchemaStore.levelOf(requireNonNullElse(subject, ""));
    if (subject != null
        && level == SchemaStore.levelOf("")
        && !Boolean.parseBoolean(parameter(request, "defaultToGlobal")))
      throw new ErrorAnswer(40408, "the subject has no compatibility level of its own");
    return Map.of("compatibilityLevel", level);
  }

  private Object keepLevel(MatchResult path, Request request) {
    SchemaStore.Level level = SchemaStore.levelOf(requireNonNullElse(path.group(1), ""));
    if (!level.name().equalsIgnoreCase(request.body().path("compatibility").asText()))
      throw new ErrorAnswer(
          42203, "this registry's compatibility levels are fixed, here at " + level);
    return Map.of("compatibility", level);
  }

  private Object lookUp(MatchResult path, Request request) {
    Schema schema = schemaIn(request);
    return store
        .lookUp(versionsOf(path).get(0).subject(), schema.toString())
        .orElseThrow(() -> new ErrorAnswer(40403, "no such schema"));
  }

  private Object register(MatchResult path, Request request) throws IOException {
    // A node registers all its schemas at each start, and need not wait until they are parsed.
    Optional<Version> known = store.lookUp(path.group(1), schemaTextIn(request));
    return (known.isPresent() ? known : store.register(path.group(1), schemaIn(request)))
        .orElseThrow(
            () ->
                new ErrorAnswer(409, "the schema cannot read what the subject's latest one wrote"));
  }

  private Object check(MatchResult path, Request request) {
    Schema schema = schemaIn(request);
    return Map.of(
        "is_compatible",
        isLatest(requireNonNullElse(path.group(2), "latest"))
            ? store.mayFollow(path.group(1), schema)
            : SchemaStore.mayFollow(version(path), schema));
  }

  private List<Version> listed(Request request) {
    boolean latestOnly = Boolean.parseBoolean(parameter(request, "latestOnly"));
    // Confluent's clients spell "every context" so.
    String prefix = parameter(request, "subjectPrefix").replaceFirst("^:\\*:", "");
    return store.all().stream()
        .filter(
            version ->
                version.subject().startsWith(prefix)
                    && request.user().mayReadSubject(version.subject()))
        .filter(
            version ->
                !latestOnly || version.version() == store.versionsOf(version.subject()).size())
        .toList();
  }

  private List<Version> withId(MatchResult path, Request request) {
    List<Version> found =
        store.all().stream()
            .filter(version -> version.id() == Integer.parseInt(path.group(1)))
            .toList();
    if (found.isEmpty()) throw new ErrorAnswer(40403, "no such schema");
    List<Version> readable =
        found.stream().filter(version -> request.user().mayReadSubject(version.subject())).toList();
    if (readable.isEmpty()) throw refusal(request);
    return readable;
  }

  private List<Version> versionsOf(MatchResult path) {
    List<Version> versions = store.versionsOf(path.group(1));
    if (versions.isEmpty()) throw new ErrorAnswer(40401, "no such subject");
    return versions;
  }

  private Version version(MatchResult path) {
    List<Version> versions = versionsOf(path);
    String wanted = path.group(2);
    if (isLatest(wanted)) return versions.get(versions.size() - 1);
    if (!wanted.matches("0*[1-9]\\d{0,8}"))
      throw new ErrorAnswer(42202, "a version is a number from 1, or latest, or -1");
    if (Integer.parseInt(wanted) > versions.size()) throw new ErrorAnswer(40402, "no such version");
    return versions.get(Integer.parseInt(wanted) - 1);
  }

  private static boolean isLatest(String version) {
    return version.equals("latest") || version.equals("-1");
  }

  private static List<?> placesOf(List<Version> versions) {
    return versions.stream()
        .map(version -> Map.of("subject", version.subject(), "version", version.version()))
        .toList();
  }

  private static Schema schemaIn(Request request) {
    return RecordCodec.parse(schemaTextIn(request));
  }

  private static String schemaTextIn(Request request) {
    JsonNode body = request.body();
    if (!body.path("schemaType").asText("AVRO").equals("AVRO")
        || !body.path("references").isEmpty())
      throw new ErrorAnswer(42201, "this registry takes only Avro, and no references");
    return body.path("schema").asText();
  }

  private static String parameter(Request request, String name) {
    return new QueryStringDecoder(request.query(), false)
        .parameters()
        .getOrDefault(name, List.of(""))
        .get(0);
  }
}
