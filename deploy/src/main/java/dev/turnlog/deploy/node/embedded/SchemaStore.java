package dev.turnlog.deploy.node.embedded;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.avro.RecordCodec;
import dev.turnlog.schemas.files.AtomicFile;
import dev.turnlog.schemas.wire.JournalSerde;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaCompatibility.SchemaCompatibilityType;

/**
 * The embedded registry's schemas. A topic is unreadable without them, so each is on disk before
 * its id is out.
 */
final class SchemaStore {
  private static final int MAX_VERSIONS = 1000;

  /** One version of one subject, in the shape that Confluent's API gives it. */
  record Version(String subject, int version, int id, String schema) {}

  /** Whether a new schema must read what its subject's latest one wrote. */
  enum Level {
    BACKWARD,
    NONE
  }

  private final ObjectMapper json = new ObjectMapper();
  private final Path file;
  private List<Version> versions = List.of();

  SchemaStore(Path file) throws IOException {
    this.file = file;
    try {
      if (Files.exists(file)) versions = List.of(json.readValue(file.toFile(), Version[].class));
    } catch (JsonProcessingException e) {
      throw new BadInputException(file + ": damaged; restore it from a backup", e);
    }
  }

  /** The journal's entries differ by ruleset. Every other subject has Confluent's default. */
  static Level levelOf(String subject) {
    return subject.equals(JournalSerde.TOPIC_SUBJECT) ? Level.NONE : Level.BACKWARD;
  }

  synchronized List<Version> all() {
    return versions;
  }

  synchronized List<Version> versionsOf(String subject) {
    return versions.stream().filter(version -> version.subject().equals(subject)).toList();
  }

  /** {@code text} is a schema as Avro prints it. */
  synchronized Optional<Version> lookUp(String subject, String text) {
    return versionsOf(subject).stream()
        .filter(version -> version.schema().equals(text))
        .findFirst();
  }

  synchronized boolean mayFollow(String subject, Schema schema) {
    return versionsOf(subject).stream()
        .reduce((older, newer) -> newer)
        .map(latest -> mayFollow(latest, schema))
        .orElse(true);
  }

  static boolean mayFollow(Version earlier, Schema schema) {
    return levelOf(earlier.subject()) == Level.NONE
        || SchemaCompatibility.checkReaderWriterCompatibility(
                    schema, RecordCodec.parse(earlier.schema()))
                .getType()
            == SchemaCompatibilityType.COMPATIBLE;
  }

  /** Empty if the schema is new and may not follow the subject's latest. */
  synchronized Optional<Version> register(String subject, Schema schema) throws IOException {
    Optional<Version> known = lookUp(subject, schema.toString());
    if (known.isPresent() || !mayFollow(subject, schema)) return known;
    if (versions.size() >= MAX_VERSIONS)
      throw new BadInputException("the registry is full at " + MAX_VERSIONS + " schemas");
    String text = schema.toString();
    int id =
        versions.stream()
            .filter(version -> version.schema().equals(text))
            .mapToInt(Version::id)
            .findFirst()
            .orElse(versions.size() + 1);
    Version added = new Version(subject, versionsOf(subject).size() + 1, id, text);
    List<Version> all = Stream.concat(versions.stream(), Stream.of(added)).toList();
    AtomicFile.write(file, json.writeValueAsBytes(all));
    versions = all;
    return Optional.of(added);
  }
}
