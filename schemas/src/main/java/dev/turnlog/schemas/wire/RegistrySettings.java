package dev.turnlog.schemas.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.security.ssl.DefaultSslEngineFactory;

/**
 * Where a registry is and how to log in, from properties named as Confluent's clients name them.
 */
record RegistrySettings(List<Server> servers, Optional<SSLContext> tls) {
  private static final String PREFIX = "schema.registry.";
  private static final String LOGIN = "basic.auth.user.info";
  private static final String TOKEN = "bearer.auth.token";

  /** {@code url} holds no login; that is among the headers. */
  record Server(String url, Map<String, String> headers) {}

  /** With any login that the URL holds. */
  static RegistrySettings of(URI url) {
    return new RegistrySettings(List.of(server(url, Map.of())), Optional.empty());
  }

  static RegistrySettings of(Map<String, ?> properties) {
    // Only with the prefix is a setting of TLS the registry's, and not Kafka's.
    Map<String, String> own = new HashMap<>();
    properties.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX)) own.put(name.substring(PREFIX.length()), textOf(value));
          else if (SchemaRegistry.isSetting(name)) own.putIfAbsent(name, textOf(value));
        });
    requireSource(own, "bearer", "STATIC_TOKEN", TOKEN);
    if (own.containsKey(TOKEN) && own.containsKey(LOGIN))
      throw new BadInputException("give the registry " + LOGIN + " or " + TOKEN + ", not both");
    List<Server> servers =
        Stream.of(own.getOrDefault("url", "").split(SchemaRegistry.BETWEEN_URLS, -1))
            .map(url -> server(urlOf(url.strip()), own))
            .toList();
    if (!servers.get(0).headers().containsKey("Authorization")
        && !own.getOrDefault("basic.auth.credentials.source", "URL").equals("URL"))
      requireSource(own, "basic", "USER_INFO", LOGIN);
    return new RegistrySettings(servers, tls(own));
  }

  private static String textOf(Object value) {
    return value instanceof List<?> items
        ? items.stream().map(String::valueOf).collect(joining(","))
        : value.toString();
  }

  private static void requireSource(
      Map<String, String> own, String kind, String supported, String secret) {
    String name = kind + ".auth.credentials.source";
    String source = own.getOrDefault(name, "");
    if (source.isEmpty()) return;
    if (!source.equals(supported))
      throw new BadInputException(
          name
              + "="
              + Text.quote(source)
              + " is not supported; use "
              + supported
              + " with "
              + secret);
    if (!own.containsKey(secret)) throw new BadInputException(name + " needs " + secret);
  }

  /** The message must not quote the text, which may hold a password. */
  private static URI urlOf(String text) {
    String advice =
        "the schema registry takes a URL such as http://127.0.0.1:8081, or several with commas between, with no underscore in a host's name";
    URI url;
    try {
      url = new URI(text);
    } catch (URISyntaxException e) {
      throw new BadInputException(advice);
    }
    if (!List.of("http", "https").contains(String.valueOf(url.getScheme()))
        || url.getHost() == null) throw new BadInputException(advice);
    return url;
  }

  private static Server server(URI url, Map<String, String> own) {
    if (url.getUserInfo() != null && (own.containsKey(LOGIN) || own.containsKey(TOKEN)))
      throw new BadInputException(
          "give the registry's login in its URL or as a property, not in both");
    Map<String, String> headers = new HashMap<>();
    Optional.ofNullable(own.getOrDefault(LOGIN, url.getUserInfo()))
        .map(login -> "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
        .ifPresent(login -> headers.put("Authorization", login));
    for (Map.Entry<String, String> sent :
        Map.of(
                TOKEN,
                "Authorization",
                "bearer.auth.logical.cluster",
                "target-sr-cluster",
                "bearer.auth.identity.pool.id",
                "Confluent-Identity-Pool-Id")
            .entrySet()) {
      String value = own.get(sent.getKey());
      if (value == null) continue;
      if (!value.matches("[!-~]+"))
        throw new BadInputException(sent.getKey() + " must be one word of ASCII");
      headers.put(sent.getValue(), sent.getKey().equals(TOKEN) ? "Bearer " + value : value);
    }
    return new Server(
        url.toString().replaceFirst("//[^/]*@", "//").replaceFirst("/+$", ""), headers);
  }

  /** Kafka's own code reads the stores, so they take the same forms as the broker's. */
  private static Optional<SSLContext> tls(Map<String, String> own) {
    if (own.keySet().stream().noneMatch(name -> name.startsWith("ssl."))) return Optional.empty();
    try (DefaultSslEngineFactory stores = new DefaultSslEngineFactory()) {
      stores.configure(new ConfigDef().withClientSslSupport().parse(own));
      return Optional.of(stores.sslContext());
    } catch (KafkaException e) {
      throw new BadInputException(
          "a setting of "
              + PREFIX
              + "ssl is wrong: "
              + e.getMessage()
              + (e.getCause() == null ? "" : ": " + e.getCause()),
          e);
    }
  }
}
