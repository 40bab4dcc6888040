package dev.turnlog.projections.cactus;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.Holding;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.SyntaxFault;
import dev.turnlog.schemas.cactus.VoteBar;

/** Every sentence that a player is sent. All is ASCII, since clients disagree about code pages. */
enum Phrase {
  CONTINUED("(continued)", "(Fortsetzung)"),
  CONFIGURATION("The settings of this game:", "Die Einstellungen dieses Spiels:"),
  SETTINGS_CHANGED(
      "The host has changed the settings. From this turn on:",
      "Der Host hat die Einstellungen geaendert. Ab diesem Zug gilt:"),
  WAS("%s = %s (was %s)", "%s = %s (zuvor %s)"),

  NOT_UNDERSTOOD("This command was not understood:", "Dieser Befehl wurde nicht verstanden:"),
  UNKNOWN_VERB(
      "Write 'cactus: build 123', 'cactus: vote yes' or 'cactus: vote no'.",
      "Schreibe 'cactus: build 123', 'cactus: vote yes' oder 'cactus: vote no'."),
  BAD_PLANET(
      "Give one planet number from 1 to 500, as in 'cactus: build 123'.",
      "Nenne genau eine Planetennummer von 1 bis 500, etwa 'cactus: build 123'."),
  BAD_VOTE(
      "Write 'cactus: vote yes' or 'cactus: vote no'.",
      "Schreibe 'cactus: vote yes' oder 'cactus: vote no'."),
  MISTIMED(
      "This command was for turn %d, but came while turn %d was open. Send it again if you still want it:",
      "Dieser Befehl galt Zug %d, kam aber an, als Zug %d offen war. Sende ihn erneut, wenn er noch gelten soll:"),

  CANCEL_HINT(
      "'cactus: cancel 123' withdraws a build.",
      "'cactus: cancel 123' zieht eine Bestellung zurueck."),
  CANCELLED(
      "You have cancelled your order for a cactus on %s.",
      "Du hast den Kaktus fuer %s abbestellt."),
  NOTHING_TO_CANCEL(
      "There was nothing to cancel on %s: no earlier order of this turn asked for a cactus there.",
      "Fuer %s war nichts abzubestellen: Kein frueherer Befehl dieses Zugs bestellte dort einen Kaktus."),
  UPGRADED(
      "This game has moved to version %d of the rules.",
      "Dieses Spiel wurde auf Version %d der Regeln umgestellt."),
  BUILT("A cactus now grows on %s.", "Auf %s waechst jetzt ein Kaktus."),
  NOT_BUILT("No cactus was planted on %s.", "Auf %s wurde kein Kaktus gepflanzt."),
  NOT_OWNED(
      "You must own the planet both before and after the turn.",
      "Der Planet muss dir vor und nach dem Zug gehoeren."),
  HAS_CACTUS("One grows there already.", "Dort waechst schon einer."),
  HAS_STUMP(
      "A stump is in the way, and this game does not let you build over it.",
      "Ein Stumpf steht im Weg, und in diesem Spiel darf er nicht ersetzt werden."),
  NEEDS_BASE("Build a starbase there first.", "Baue dort zuerst eine Sternenbasis."),
  NEEDS_CLANS(
      "It takes %d clans, and the planet has %d.", "Noetig sind %d Clans, der Planet hat %d."),
  LIMIT(
      "The limit is %d, and you have built %d, stumps included.",
      "Erlaubt sind %d, und du hast samt Stuempfen %d gepflanzt."),
  MIN_SCORE(
      "Your score may not be below %d after building, and would be %d.",
      "Dein Punktestand darf danach nicht unter %d liegen, waere aber %d."),
  ALREADY_BELOW(
      "Nothing can be built while your score is below %d.",
      "Solange dein Punktestand unter %d liegt, kannst du nichts pflanzen."),
  LOST(
      "You have lost %s and its cactus to %s.",
      "Du hast %s samt Kaktus verloren. Neuer Besitzer: %s."),
  DIED(
      "Nobody lives on %s any more, and your cactus there has withered.",
      "Auf %s lebt niemand mehr, und dein Kaktus dort ist verdorrt."),
  CAPTURED(
      "You have taken %s and its cactus from %s.",
      "Du hast %s samt Kaktus erobert. Alter Besitzer: %s."),
  STUMP_REMAINS("A stump remains.", "Ein Stumpf bleibt stehen."),
  POINTS("Points: %+d", "Punkte: %+d"),

  TOO_EARLY(
      "Your vote to end the game is stored, and will count from turn %d on.",
      "Deine Stimme fuer das Spielende ist vermerkt und zaehlt ab Zug %d."),
  BUILDING(
      "Your vote to end the game did not count this turn, because you ordered a cactus. It stays stored.",
      "Deine Stimme fuer das Spielende zaehlte in diesem Zug nicht, weil du einen Kaktus bestellt hast. Sie bleibt vermerkt."),
  CORRECTED(
      "The host has corrected your score by %+d. The reason given:",
      "Der Host hat deinen Punktestand um %+d berichtigt. Die Begruendung:"),

  STANDINGS("Standings after turn %d", "Stand nach Zug %d"),
  COLUMNS("                Score       Owned Built", "               Punkte      Besitz   Bau"),
  TALLY("Votes to end: %d of %d (%d%% needed)", "Fuers Ende: %d von %d (%d%% noetig)"),
  TALLY_LATER("Votes to end: %d of %d, from turn %d", "Fuers Ende: %d von %d, ab Zug %d"),
  TALLY_OFF("Votes to end: %d of %d (no voting)", "Fuers Ende: %d von %d (keine Wahl)"),
  ENDED("The game is over.", "Das Spiel ist zu Ende."),

  STATUS("Your status after turn %d", "Dein Stand nach Zug %d"),
  REHOSTED(
      "This turn was hosted again, and this report replaces the earlier one. Commands for later turns must be sent again.",
      "Dieser Zug wurde wiederholt; dieser Bericht ersetzt den frueheren. Befehle fuer spaetere Zuege muessen neu gesendet werden."),
  SCORE("Score: %d", "Punkte: %d"),
  OWNED_AND_BUILT("Cactuses: %d owned, %d built", "Kakteen: %d im Besitz, %d gepflanzt"),
  VOTES_YES("You vote to end the game.", "Du stimmst fuer das Spielende."),
  VOTES_NO("You vote to play on.", "Du stimmst fuers Weiterspielen."),
  VOTE_WEIGHT("The weight of your vote is %d.", "Deine Stimme hat das Gewicht %d."),
  PROOF("Keep this proof of the turn:", "Bewahre diesen Nachweis des Zugs auf:"),
  SIGNED_NOTE(
      "Keep this signed note of turn %d, for 'turnlog audit --note':",
      "Bewahre diese signierte Notiz zu Zug %d auf, fuer 'turnlog audit --note':"),
  INVENTORY("Your cactuses and stumps:", "Deine Kakteen und Stuempfe:"),

  FROM_CACTUSES("cactuses", "Kakteen"),
  FROM_OWN_STUMPS("own stumps", "eigene Stuempfe"),
  FROM_FOREIGN_STUMPS("foreign stumps", "fremde Stuempfe"),
  FROM_EXILED_STUMPS("stumps in exile", "Stuempfe im Exil"),
  FROM_CAPTURES("captures", "Eroberungen"),
  FROM_LOSSES("lost to others", "an andere verloren"),
  FROM_DEATHS("withered", "verdorrt"),
  FROM_BUILDING("building", "Pflanzungen"),
  FROM_HOST("the host", "der Host"),

  CACTUS("cactus", "Kaktus"),
  FOREIGN("foreign", "fremd"),
  EXILE("exile", "Exil"),
  STUMP("stump", "Stumpf");

  private final String english;
  private final String german;

  Phrase(String english, String german) {
    this.english = english;
    this.german = german;
  }

  String in(Language language, Object... values) {
    String words = language == Language.GERMAN ? german : english;
    return words.indexOf('%') < 0 ? words : Text.format(words, values);
  }

  static Phrase of(SyntaxFault fault) {
    return switch (fault) {
      case UNKNOWN_VERB -> UNKNOWN_VERB;
      case BAD_PLANET -> BAD_PLANET;
      case BAD_VOTE -> BAD_VOTE;
    };
  }

  /** Takes a {@code BuildFailed}'s bound and finding. */
  static Phrase of(BuildFailed failure) {
    return switch (failure.obstacle()) {
      case NOT_OWNED -> NOT_OWNED;
      case HAS_CACTUS -> HAS_CACTUS;
      case HAS_STUMP -> HAS_STUMP;
      case NEEDS_BASE -> NEEDS_BASE;
      case NEEDS_CLANS -> NEEDS_CLANS;
      case LIMIT -> LIMIT;
      case MIN_SCORE -> failure.found() < failure.bound() ? MIN_SCORE : ALREADY_BELOW;
    };
  }

  /** Takes the turn in which voting opens. */
  static Phrase of(VoteBar bar) {
    return bar == VoteBar.TOO_EARLY ? TOO_EARLY : BUILDING;
  }

  static Phrase of(Holding holding) {
    return switch (holding) {
      case CACTUS -> CACTUS;
      case FOREIGN -> FOREIGN;
      case EXILE -> EXILE;
      case STUMP -> STUMP;
    };
  }

  static Phrase of(ScoreRule rule) {
    return switch (rule) {
      case TURN_SCORE -> FROM_CACTUSES;
      case TURN_OWNER_SCORE -> FROM_OWN_STUMPS;
      case TURN_PLUS_SCORE -> FROM_FOREIGN_STUMPS;
      case TURN_MINUS_SCORE -> FROM_EXILED_STUMPS;
      case CAPTURE_SCORE -> FROM_CAPTURES;
      case LOST_SCORE -> FROM_LOSSES;
      case DEAD_SCORE -> FROM_DEATHS;
      case BUILD_COST -> FROM_BUILDING;
      case ADOPTION, CORRECTION -> FROM_HOST;
    };
  }
}
