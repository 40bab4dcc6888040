package dev.turnlog.projections.cactus;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Language;
import java.util.ArrayList;
import java.util.List;

/** Text for one player, wrapped and paged into messages of 20 lines, 40 columns and 600 bytes. */
final class Letter {
  private static final int COLUMNS = 40;
  private static final int LINES = 20;
  private static final int BYTES = 600;

  /**
   * Clients group and filter messages by letter and title, so all but the note's are the
   * original's.
   */
  enum Heading {
    REPORT('k', "Cactus Referee", "Cactus Referee"),
    CONFIGURATION('h', "Cactus Referee", "Cactus Referee"),
    ERROR('h', "Cactus Referee ERROR", "Cactus Referee FEHLER"),
    BUILT('p', "Cactus Built", "Kaktus errichtet"),
    NOT_BUILT('p', "Cactus Not Built", "Kaktus nicht gebaut"),
    CHANGED_HANDS('p', "Cactus Referee", "Cactus Referee"),
    SIGNED_NOTE('k', "Signed Turn Note", "Signierte Zugnotiz");

    private final char letter;
    private final String english;
    private final String german;

    Heading(char letter, String english, String german) {
      this.letter = letter;
      this.english = english;
      this.german = german;
    }
  }

  private final int receiver;
  private final Language language;
  private final String heading;
  private final List<String> lines = new ArrayList<>();

  Letter(Empire to, Heading heading) {
    this(to, heading, 0);
  }

  /** Clients link the message to the planet. */
  Letter(Empire to, Heading heading, int planet) {
    receiver = to.player();
    language = to.language();
    this.heading =
        Text.format(
            "(-%c%04d)<<< %s >>>",
            heading.letter, planet, language == Language.GERMAN ? heading.german : heading.english);
  }

  Language language() {
    return language;
  }

  Letter say(Phrase phrase, Object... values) {
    return write(phrase.in(language, values));
  }

  /** Somebody's own words, set off so that they cannot pass for ours. */
  Letter quote(String text) {
    wrap(Text.printable(text), "> ");
    return this;
  }

  Letter write(String text) {
    wrap(text, "");
    return this;
  }

  Letter skipLine() {
    lines.add("");
    return this;
  }

  List<Message> pages() {
    List<Message> pages = new ArrayList<>();
    List<String> page = new ArrayList<>(List.of(heading, ""));
    int used = bytes(heading) + bytes("");
    for (String line : lines) {
      if (page.size() == LINES || used + bytes(line) > BYTES) {
        pages.add(new Message(receiver, page));
        page = new ArrayList<>(List.of(heading, "", Phrase.CONTINUED.in(language)));
        used = bytes(heading) + bytes("") + bytes(page.get(2));
      }
      page.add(line);
      used += bytes(line);
    }
    pages.add(new Message(receiver, page));
    return pages;
  }

  private void wrap(String text, String margin) {
    int width = COLUMNS - margin.length();
    String rest = text;
    while (rest.length() > width) {
      int blank = rest.lastIndexOf(' ', width);
      String line = blank > 0 ? rest.substring(0, blank) : Text.cut(rest, width);
      lines.add(margin + line);
      rest = rest.substring(line.length()).stripLeading();
    }
    lines.add(margin + rest);
  }

  /** No character set that names can be in takes more than UTF-8. */
  private static int bytes(String line) {
    return line.getBytes(UTF_8).length + 1;
  }
}
