package dev.turnlog.processor.site;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.NaturalOrder;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.HostSet;
import dev.turnlog.schemas.site.MailSet;
import dev.turnlog.schemas.site.PersonDescribed;
import dev.turnlog.schemas.site.PersonDetails;
import dev.turnlog.schemas.site.PersonErased;
import dev.turnlog.schemas.site.PersonInvited;
import dev.turnlog.schemas.site.SiteEntry;
import dev.turnlog.schemas.site.SiteEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The people of a site. Their events and their details come from two topics, in any order. */
public final class People {
  private record Facts(String details, long revision, @Nullable PersonInvited invitation) {}

  /** {@code text} is what a search looks through. */
  private record Listed(PersonDetails details, String text) {}

  private final Map<String, Facts> factsByKey = new HashMap<>();
  private final Map<String, PersonDetails> detailsByKey = new HashMap<>();

  // These may name somebody who no longer fits, so each lookup checks.
  private final NavigableMap<String, String> keyById = new TreeMap<>();
  private final NavigableMap<String, Listed> detailsByName = new TreeMap<>();
  private final Map<String, String> keyByInvitation = new HashMap<>();

  private final Map<String, Set<String>> detailsByLook = new HashMap<>();
  private final Map<String, Set<String>> detailsByAddress = new HashMap<>();

  /**
   * By key, the entry with which each has ceased to be a host; the greatest number while they are
   * one.
   */
  private final Map<String, Long> hostUntil = new HashMap<>();

  private final Set<String> withMailOff = new HashSet<>();

  /**
   * By key, those whose details are missing, each with the number of the change that left it so.
   */
  private final Map<String, Long> awaited = new HashMap<>();

  private long changes;
  private String accessEpoch = "";

  People() {}

  /** Empty once the person is erased. */
  public synchronized Optional<Person> withKey(@Nullable String key) {
    return Optional.ofNullable(factsByKey.get(key))
        .flatMap(
            facts ->
                Optional.ofNullable(detailsByKey.get(facts.details()))
                    .map(
                        details ->
                            new Person(
                                details, facts.revision(), facts.invitation(), accessEpoch)));
  }

  public synchronized Optional<Person> withId(String id) {
    return withKey(keyById.get(id));
  }

  /** The person whose invitation has that hash, unless it is used, replaced or expired. */
  public synchronized Optional<Person> invitedBy(String hash, long nowEpochMillis) {
    return withKey(keyByInvitation.get(hash))
        .filter(
            person ->
                person
                    .invitationAt(nowEpochMillis)
                    .filter(open -> open.hash().equals(hash))
                    .isPresent());
  }

  public Person get(String id) {
    return withId(id).orElseThrow(() -> RefusedException.notFound("person " + Text.quote(id)));
  }

  /** By id. */
  public synchronized List<Person> after(String id, int limit) {
    return keyById.tailMap(id, false).values().stream()
        .flatMap(key -> withKey(key).stream())
        .limit(limit)
        .toList();
  }

  /** In the natural order of their names, those whose name or id holds the words. */
  public synchronized List<Person> search(String words, int limit) {
    String folded = NaturalOrder.folded(words);
    return detailsByName.values().stream()
        .filter(listed -> listed.text().contains(folded) && isInForce(listed.details()))
        .flatMap(listed -> withKey(listed.details().person()).stream())
        .limit(limit)
        .toList();
  }

  /** A household may share one. Its letter case does not count. */
  public synchronized List<Person> withAddress(String email) {
    return inForce(detailsByAddress, email.toLowerCase(Locale.ROOT));
  }

  synchronized List<Person> namedLike(String look) {
    return inForce(detailsByLook, look);
  }

  public boolean isHost(String key) {
    return hasBeenHostSince(key, Long.MAX_VALUE);
  }

  public synchronized boolean hasBeenHostSince(String key, long entry) {
    return hostUntil.getOrDefault(key, -1L) >= entry;
  }

  public boolean isErased(String key) {
    return withKey(key).isEmpty() && !awaitsDetails(key);
  }

  public synchronized boolean hasMailOff(String key) {
    return withMailOff.contains(key);
  }

  /** Whether they have an address, and have not switched the site's mail off. */
  public boolean getsMail(Person person) {
    return person.details().email() != null && !hasMailOff(person.key());
  }

  /** Whether the log names a person whose details may yet come by their own topic. */
  public synchronized boolean awaitsDetails(@Nullable String key) {
    return awaited.containsKey(key);
  }

  public synchronized boolean awaitsAnyDetails() {
    return !awaited.isEmpty();
  }

  /**
   * Details are written before the entry that names them. So those that are still missing after a
   * catch-up are lost, and nothing waits for them any longer.
   */
  public void settleBy(Runnable catchUp) {
    long before;
    synchronized (this) {
      before = changes;
    }
    catchUp.run();
    synchronized (this) {
      awaited.values().removeIf(change -> change <= before);
    }
  }

  public synchronized boolean isInForce(PersonDetails details) {
    Facts facts = factsByKey.get(details.person());
    return facts != null && facts.details().equals(details.key());
  }

  /** Those that are still stored, though no entry names them now. */
  public synchronized List<PersonDetails> unusedDetails() {
    return detailsByKey.values().stream().filter(details -> !isInForce(details)).toList();
  }

  /** To be called with every record of the people topic. */
  public synchronized void apply(String key, @Nullable PersonDetails details) {
    PersonDetails old = details == null ? detailsByKey.remove(key) : detailsByKey.put(key, details);
    if (old != null) indexesOf(old).forEach(keys -> keys.remove(key));
    if (old != null) detailsByName.remove(placeOf(old));
    if (details != null)
      detailsByName.put(
          placeOf(details),
          new Listed(details, NaturalOrder.folded(details.name() + " " + details.id())));
    if (details != null) indexesOf(details).forEach(keys -> keys.add(key));
    else if (old != null) dropEmptyIndexesOf(old);
    if (details != null) index(details.person());
    else if (old != null) {
      index(old.person());
      if (withId(old.id()).isEmpty()) keyById.remove(old.id());
    }
  }

  synchronized void apply(long revision, SiteEvent.OfPerson event) {
    String key = event.person();
    Facts before = factsByKey.get(key);
    if (event instanceof PersonDescribed described) {
      factsByKey.put(
          key,
          new Facts(described.details(), revision, before == null ? null : before.invitation()));
      index(key);
    } else if (event instanceof PersonErased) {
      factsByKey.remove(key);
      awaited.remove(key);
      hostUntil.remove(key);
    } else if (event instanceof HostSet set) {
      hostUntil.put(key, set.host() ? Long.MAX_VALUE : revision);
      if (before != null)
        factsByKey.put(key, new Facts(before.details(), revision, before.invitation()));
    } else if (event instanceof MailSet set) {
      if (set.on()) withMailOff.remove(key);
      else withMailOff.add(key);
    } else if (before != null) {
      PersonInvited invitation = event instanceof PersonInvited invited ? invited : null;
      if (invitation != null) keyByInvitation.put(invitation.hash(), key);
      factsByKey.put(key, new Facts(before.details(), revision, invitation));
    }
  }

  synchronized void endAccess(SiteEntry entry) {
    accessEpoch = " " + entry.id();
    factsByKey.replaceAll((key, facts) -> new Facts(facts.details(), facts.revision(), null));
    hostUntil.replaceAll((key, until) -> Math.min(until, entry.number()));
  }

  private List<Set<String>> indexesOf(PersonDetails details) {
    return List.of(
        detailsByLook.computeIfAbsent(NameRule.lookOf(details.name()), first -> new TreeSet<>()),
        detailsByAddress.computeIfAbsent(addressOf(details), first -> new TreeSet<>()));
  }

  private void dropEmptyIndexesOf(PersonDetails details) {
    detailsByLook.remove(NameRule.lookOf(details.name()), Set.of());
    detailsByAddress.remove(addressOf(details), Set.of());
  }

  private static String placeOf(PersonDetails details) {
    return String.join("\n", NaturalOrder.keyOf(details.name()), details.id(), details.key());
  }

  private static String addressOf(PersonDetails details) {
    return requireNonNullElse(details.email(), "").toLowerCase(Locale.ROOT);
  }

  private List<Person> inForce(Map<String, Set<String>> index, String value) {
    return index.getOrDefault(value, Set.of()).stream()
        .map(key -> requireNonNull(detailsByKey.get(key)))
        .filter(this::isInForce)
        .flatMap(details -> withKey(details.person()).stream())
        .toList();
  }

  private void index(String key) {
    Optional<Person> person = withKey(key);
    person.ifPresent(known -> keyById.put(known.id(), key));
    if (person.isEmpty() && factsByKey.containsKey(key)) awaited.put(key, ++changes);
    else awaited.remove(key);
  }
}
