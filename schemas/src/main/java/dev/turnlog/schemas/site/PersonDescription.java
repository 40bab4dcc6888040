package dev.turnlog.schemas.site;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.service.Caller;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person as the host sees them.
 *
 * @param invitedUntil when their unused invitation expires, as an ISO 8601 time; null if they have
 *     none
 * @param revision changes with every fact about them; send it as If-Match
 */
public record PersonDescription(
    String person,
    String name,
    @Nullable String email,
    List<Caller.Seat> seats,
    @Nullable String invitedUntil,
    long revision) {
  public static PersonDescription of(Person person, Site site) {
    PersonInvited invitation = person.invitation();
    boolean invited =
        invitation != null && invitation.expiresEpochMillis() > System.currentTimeMillis();
    return new PersonDescription(
        person.id(),
        person.name(),
        person.details().email(),
        site.seatsOf(person.key()),
        invited
            ? Instant.ofEpochMilli(requireNonNull(invitation).expiresEpochMillis()).toString()
            : null,
        person.revision());
  }
}
