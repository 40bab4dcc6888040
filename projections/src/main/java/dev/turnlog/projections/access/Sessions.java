package dev.turnlog.projections.access;

import dev.turnlog.processor.site.Person;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.tables.Row;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.schemas.site.BrowserSession;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.wire.Topic;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * The browsers that are signed in, which every node holds whole and keeps up from the sessions
 * topic.
 */
@Singleton
public final class Sessions {
  private static final Duration BY_TOKEN = Duration.ofDays(30);

  /** A game can take a year. */
  private static final Duration BY_INVITATION = Duration.ofDays(365);

  /** One more ends the holder's oldest. */
  private static final int PER_HOLDER = 20;

  /** {@code secret} is the cookie's value. */
  public record Opened(String secret, Duration lifetime) {}

  /** A browser that is signed in. {@code name} is empty if it is not known. */
  public record Device(String sessionHash, String name, Instant since) {}

  private final Map<String, BrowserSession> byHash = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> hashesByHolder = new ConcurrentHashMap<>();
  private final SharedLog log;
  private final Grants grants;
  private final Site site;
  private final GameList games;
  private final InstantSource clock;
  private final RandomGenerator random;

  public Sessions(
      SharedLog log,
      Grants grants,
      Site site,
      GameList games,
      InstantSource clock,
      RandomGenerator random) {
    this.log = log;
    this.grants = grants;
    this.site = site;
    this.games = games;
    this.clock = clock;
    this.random = random;
    log.follow(Topic.SESSIONS, this::apply);
  }

  public Optional<Caller> whose(String secret) {
    BrowserSession session = byHash.get(Secrets.hash(secret));
    if (session == null || hasExpired(session)) return Optional.empty();
    Optional<String> person = Caller.Invitee.keyOf(session.holder());
    if (person.isPresent() && session.tokenBinding() == null)
      return site.people().withKey(person.get()).map(site::callerFor);
    return (session.holder().equals(Caller.HOST)
            ? Optional.<Caller>of(new Caller.Host())
            : grants.of(session.holder()).map(Grants.Working::caller))
        .filter(
            caller ->
                bindingOf(secret, caller)
                    .filter(binding -> binding.equals(session.tokenBinding()))
                    .isPresent());
  }

  /**
   * {@code device} says which browser it is, for its holder's list. One that a token has opened
   * ends with that token.
   */
  public Opened open(Caller caller, boolean byToken, String device) {
    Opened opened = new Opened(Secrets.newSecret(random), byToken ? BY_TOKEN : BY_INVITATION);
    BrowserSession session =
        new BrowserSession(
            Secrets.hash(opened.secret()),
            caller.holder(),
            byToken ? bindingOf(opened.secret(), caller).orElse("") : null,
            clock.millis() + opened.lifetime().toMillis(),
            device);
    delete(
        of(caller.holder())
            .sorted(Comparator.comparingLong(BrowserSession::expiresEpochMillis).reversed())
            .skip(PER_HOLDER - 1));
    log.put(Topic.SESSIONS, session.hash(), session);
    return opened;
  }

  void end(String secret) {
    delete(Stream.ofNullable(byHash.get(Secrets.hash(secret))));
  }

  /** Signs a person out everywhere. */
  public void endAllOf(Person person) {
    delete(of(Caller.Invitee.holderOf(person.key())));
  }

  public void endAll() {
    delete(byHash.values().stream());
  }

  public boolean isSignedIn(String person) {
    return of(Caller.Invitee.holderOf(person)).anyMatch(session -> !hasExpired(session));
  }

  /** A person's own, the newest first. */
  public List<Device> devicesOf(String person) {
    return of(Caller.Invitee.holderOf(person))
        .filter(session -> !hasExpired(session))
        .sorted(Comparator.comparingLong(BrowserSession::expiresEpochMillis).reversed())
        .map(
            session ->
                new Device(
                    session.hash(),
                    session.device(),
                    Instant.ofEpochMilli(session.expiresEpochMillis())
                        .minus(session.tokenBinding() == null ? BY_INVITATION : BY_TOKEN)))
        .toList();
  }

  /**
   * Also ends each token of theirs that the session could have made. Does nothing unless it is
   * their own.
   */
  public void endOf(Caller.Invitee person, String hash) {
    for (Device device : devicesOf(person.key()))
      if (device.sessionHash().equals(hash))
        Stream.<Caller>concat(Stream.of(person), person.seats().stream())
            .filter(
                holder ->
                    grants
                        .of(holder.holder())
                        .filter(token -> token.issuedEpochMillis() >= device.since().toEpochMilli())
                        .isPresent())
            .forEach(grants::revoke);
    delete(of(person.holder()).filter(session -> session.hash().equals(hash)));
  }

  boolean isOpen(String hash) {
    return Optional.ofNullable(byHash.get(hash))
        .filter(session -> !hasExpired(session))
        .isPresent();
  }

  public void deleteExpired() {
    delete(byHash.values().stream().filter(this::hasExpired));
  }

  public List<BrowserSession> ofPeople() {
    return byHash.values().stream()
        .filter(
            session ->
                !hasExpired(session)
                    && Caller.Invitee.keyOf(session.holder())
                        .flatMap(site.people()::withKey)
                        .isPresent())
        .toList();
  }

  public void restore(List<BrowserSession> sessions) {
    log.write(
        Topic.SESSIONS, sessions.stream().map(session -> Row.of(session.hash(), session)).toList());
  }

  private void apply(Row<BrowserSession> row) {
    BrowserSession session = row.value();
    BrowserSession old =
        session == null ? byHash.remove(row.key()) : byHash.put(row.key(), session);
    if (session != null)
      hashesByHolder
          .computeIfAbsent(session.holder(), first -> ConcurrentHashMap.newKeySet())
          .add(row.key());
    else if (old != null)
      hashesByHolder.computeIfPresent(
          old.holder(),
          (holder, hashes) -> hashes.remove(row.key()) && hashes.isEmpty() ? null : hashes);
    if (session != null)
      Caller.Invitee.keyOf(session.holder())
          .ifPresent(
              person ->
                  site.gamesOf(person).stream().filter(games::isGoing).forEach(games::changed));
  }

  /** It ties a session to its token, yet gives nothing to guess a weak host token by. */
  private Optional<String> bindingOf(String secret, Caller caller) {
    return grants.hashOf(caller).map(tokenHash -> Secrets.derive(secret, tokenHash));
  }

  private Stream<BrowserSession> of(String holder) {
    return hashesByHolder.getOrDefault(holder, Set.of()).stream()
        .map(byHash::get)
        .filter(Objects::nonNull);
  }

  private void delete(Stream<BrowserSession> sessions) {
    log.delete(Topic.SESSIONS, sessions.map(BrowserSession::hash));
  }

  private boolean hasExpired(BrowserSession session) {
    return session.expiresEpochMillis() <= clock.millis();
  }
}
