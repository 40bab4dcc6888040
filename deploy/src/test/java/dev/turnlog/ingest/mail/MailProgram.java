package dev.turnlog.ingest.mail;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Lays out a reply as some mail program might. Each seed gives another program. */
final class MailProgram {
  static final String HOLDER = "Ann Arbor <ann@example.net>";
  static final String SITE = "games@example.org";
  private static final String REPLY_ADDRESS =
      "games+c2ce0100010001d217e666c1edc8ee7f06@example.org";
  private static final List<String> PREFIXES =
      List.of("> ", "> ", ">", "| ", ": ", "AA> ", "# ", "    ", "\t", "", "", "");
  private static final List<String> HEADS =
      List.of(
          "On Tue, Jan 5, 2027 at 9:30 AM %s wrote:",
          " On Tuesday, January 5, 2027 at 09:30:00 AM EST, %s wrote:\n",
          "Am 05.01.27 um 09:30 schrieb %s:",
          "Le mar. 5 janv. 2027 à 09:30, %s a écrit :\n",
          "вт, 5 янв. 2027 г. в 09:30, %s:",
          "2027年1月5日(火) 9:30 %s:",
          "2027/1/5 %s",
          "%s writes:\n",
          "------- Original Message -------\nOn Tuesday, January 5th, 2027 at 9:30 AM, %s wrote:\n",
          "________________________________\nFrom: %s\nSent: 5.1.2027 09:30\nTo: %s\nSubject: your turn\n",
          "-----Ursprüngliche Nachricht-----\nVon: %s\nGesendet: Dienstag, 5. Januar 2027 09:30\nAn: %s\nBetreff: your turn\n",
          "От: %s\nОтправлено: 5.1.2027 09:30\nКому: %s\nТема: your turn\n",
          "发件人：%s\n发送时间：2027年1月5日 9:30\n收件人：%s\n主题：your turn\n");
  private static final List<String> CHAT =
      List.of(
          "Hello!",
          "Thanks",
          "Change of plan:",
          "PS: my new address is ann@example.com",
          "At work until 6",
          "Привет",
          "Wait for me, I am slow this week.");

  /** Where the new lines go. */
  enum Place {
    TOP,
    BOTTOM,
    INLINE
  }

  /** Both forms of a body; {@code html} is null for a plain mail. */
  record Body(String plain, String html) {
    MailTexts texts() {
      return new MailTexts(html == null ? plain : HtmlText.of(html), plain, List.of());
    }
  }

  final Place place;
  private final Random random;
  private final String prefix;
  private final String head;
  private final int width;
  private final boolean marksWrappedLines;
  private final boolean writesHtml;

  MailProgram(Random random) {
    this.random = random;
    place = Place.values()[random.nextInt(3)];
    prefix = pick(PREFIXES);
    head = pick(HEADS);
    width = random.nextBoolean() ? 1000 : 40 + random.nextInt(40);
    marksWrappedLines = random.nextBoolean();
    writesHtml = random.nextBoolean();
  }

  Body reply(Body earlier, boolean toSite, List<String> orders) {
    List<String> own = new ArrayList<>();
    if (random.nextInt(3) == 0) own.add(pick(CHAT));
    own.addAll(orders);
    if (random.nextInt(3) == 0) own.addAll(List.of("", pick(CHAT)));
    if (place != Place.INLINE && random.nextInt(3) == 0)
      own.addAll(List.of("", "-- ", "Ann Arbor", "ann@example.net"));
    List<String> heading =
        (toSite ? head.formatted(SITE, HOLDER) : head.formatted(HOLDER, REPLY_ADDRESS))
            .lines()
            .toList();
    List<String> old = earlier.plain().lines().toList();
    int cut = place == Place.INLINE ? 1 + random.nextInt(old.size() - 1) : old.size();
    List<String> above = old.subList(0, cut);
    List<String> below = old.subList(cut, old.size());
    String plain =
        arranged(
            String.join("\n", own) + "\n\n",
            wrapped(heading, "") + wrapped(above, prefix) + (random.nextBoolean() ? "\n" : ""),
            wrapped(below, prefix));
    String quoted = earlier.html() != null && below.isEmpty() ? earlier.html() : html(above);
    return new Body(
        plain,
        writesHtml
            ? arranged(
                "<div>" + html(own) + "</div>",
                "<div>" + html(heading) + "</div>" + boxed(quoted),
                boxed(html(below)))
            : null);
  }

  @Override
  public String toString() {
    return "%s, '%s', width %s, HTML %s".formatted(place, prefix, width, writesHtml);
  }

  private String arranged(String own, String above, String below) {
    return place == Place.TOP ? own + above : above + own + below;
  }

  private String boxed(String html) {
    return prefix.isEmpty() ? "<div>" + html + "</div>" : "<blockquote>" + html + "</blockquote>";
  }

  private static String html(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("&", "&amp;").replace("<", "&lt;") + "<br>")
        .collect(joining());
  }

  private String wrapped(List<String> lines, String mark) {
    StringBuilder text = new StringBuilder();
    for (String line : lines) {
      String rest = mark + line;
      for (int gap = rest.lastIndexOf(' ', width);
          rest.length() > width && gap > 12;
          gap = rest.lastIndexOf(' ', width)) {
        text.append(rest, 0, gap).append('\n');
        rest = (marksWrappedLines ? mark : "") + rest.substring(gap + 1);
      }
      text.append(rest).append('\n');
    }
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
