package dev.turnlog.schemas.mail;

/** What the parts of a node share of its mail. A site that sends none has no such bean. */
public record SiteMail(MailSettings settings, MailSecrets secrets, Outbox outbox) {
  /** The page on which a person switches their mail off and on. */
  public String choicePath(String person) {
    return "/mail/" + person + "/" + secrets.choice(person);
  }
}
