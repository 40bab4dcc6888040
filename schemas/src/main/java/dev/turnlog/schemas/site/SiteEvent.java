package dev.turnlog.schemas.site;

/** A fact about a site that no journal holds. */
public interface SiteEvent {
  /** One about a game. */
  interface OfGame extends SiteEvent {
    String game();
  }

  /** One about a person, who is named by a key so that the log never has to forget anything. */
  interface OfPerson extends SiteEvent {
    String person();
  }
}
