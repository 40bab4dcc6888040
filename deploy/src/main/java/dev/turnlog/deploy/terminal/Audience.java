package dev.turnlog.deploy.terminal;

/** Whom a command is for. The help lists the commands by this. */
public enum Audience {
  PLANETS_HOSTS("For hosts of VGA Planets"),
  SITE_HOSTS("For hosts of a site"),
  PLAYERS("For players"),
  AUDITORS("For auditors, and anybody with a journal"),
  EVERYBODY("For everybody");

  private final String heading;

  Audience(String heading) {
    this.heading = heading;
  }

  public String heading() {
    return heading;
  }
}
