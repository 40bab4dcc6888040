package dev.turnlog.schemas.mail;

import dev.turnlog.schemas.site.People;

/** What the parts of a node share of its mail. A site that sends none has no such bean. */
public record SiteMail(MailSettings settings, MailSecrets secrets, Outbox outbox) {
  /** The page on which a person switches their mail off and on. */
  public String choicePath(String person) {
    return "/mail/" + person + "/" + secrets.choice(person);
  }

  /** It changes with a person's address, their choice, and the key of their reply addresses. */
  public String contactOf(String person, People people) {
    String address =
        people
            .withKey(person)
            .filter(people::getsMail)
            .map(known -> known.details().email())
            .orElse("");
    return secrets.derive("contact " + person + " " + address).substring(0, 16);
  }
}
