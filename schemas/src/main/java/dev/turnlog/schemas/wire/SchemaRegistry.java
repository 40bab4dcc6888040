package dev.turnlog.schemas.wire;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.RetriableException;
import org.jspecify.annotations.Nullable;

/**
 * Gives schemas their ids. Its calls throw {@link UnavailableException} if trying again may help.
 */
public interface SchemaRegistry {
  /** What parts the URLs of a list, as a pattern. A comma in a password does not. */
  String BETWEEN_URLS = ",\\s*(?=https?://)";

  /** A client for Confluent's REST API. A user and password in the URL are sent as basic auth. */
  static SchemaRegistry at(URI url) {
    return new RestSchemaRegistry(RegistrySettings.of(url));
  }

  /**
   * The same from Confluent's properties: {@code schema.registry.url}, which may list several
   * servers, and any of {@code schema.registry.ssl.*}, {@code basic.auth.user.info} and {@code
   * bearer.auth.token}. Kafka's own properties may be among them.
   */
  static SchemaRegistry configured(Map<String, ?> properties) {
    return new RestSchemaRegistry(RegistrySettings.of(properties));
  }

  /** Whether a property is for the registry, and not for Kafka. */
  static boolean isSetting(String name) {
    return Stream.of("schema.registry.", "basic.auth.", "bearer.auth.").anyMatch(name::startsWith);
  }

  /** Asks the registry to check no compatibility under a subject, which it may refuse. */
  default void allowAnySchemaUnder(String subject) {}

  /** The schema's id, registering it under the subject if it is new there. */
  int register(String subject, String schemaJson);

  /** The schema with that id; empty if the registry says that there is none. */
  Optional<String> find(int id);

  /** The newest schema under a subject, if it has any. */
  default Optional<String> newestUnder(String subject) {
    return Optional.empty();
  }

  /** The registry gave no usable answer, which says nothing about the record at hand. */
  final class UnavailableException extends RetriableException {
    private static final long serialVersionUID = 1;

    public UnavailableException(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }
}
