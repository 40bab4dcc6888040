package dev.turnlog.schemas.mail;

import dev.turnlog.schemas.site.Person;

/** Lets a person switch the site's mail to them off and on. */
public interface MailChoices {
  /** Returns once this node shows it. */
  void setMail(Person person, boolean on);
}
