package dev.turnlog.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page as a {@link Visit} was shown it. */
public record Shown(Visit visit, String path, int status, String html) {
  private static final Pattern HIDDEN =
      Pattern.compile("<input type=\"hidden\" name=\"([^\"]+)\" value=\"([^\"]*)\"");

  /** All that can be read, with single blanks. */
  public String text() {
    return plain(html.substring(html.indexOf("<main")));
  }

  /** Of the element with that id, which holds no element of its own kind. */
  public String text(String id) {
    return plain(element(id));
  }

  public boolean has(String id) {
    return html.contains(" id=\"" + id + "\"");
  }

  /** What the order box holds. */
  public String box() {
    Matcher box =
        Pattern.compile(
                "(?s)<textarea[^>]*>\n(.*?)</textarea>|name=\"text\"[^>]*? value=\"([^\"]*)\"")
            .matcher(element("order-form"));
    return box.find() ? unescaped(requireNonNullElse(box.group(1), box.group(2))) : "";
  }

  /** Sends a form with its hidden fields and these names and values. */
  public Shown send(String form, Object... fields) throws Exception {
    String markup = element(form);
    Map<String, String> values = new LinkedHashMap<>();
    HIDDEN
        .matcher(markup)
        .results()
        .forEach(field -> values.put(field.group(1), unescaped(field.group(2))));
    for (int i = 0; i < fields.length; i += 2)
      values.put((String) fields[i], fields[i + 1].toString());
    String body =
        values.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(joining("&"));
    String action = markup.replaceFirst("(?s).*? action=\"([^\"]*)\".*", "$1");
    return markup.substring(0, markup.indexOf('>')).contains("method=\"post\"")
        ? post(action, body)
        : visit.open(action + "?" + body);
  }

  public Shown is(int expected) {
    assertThat(status).as(text()).isEqualTo(expected);
    return this;
  }

  private Shown post(String action, String body) throws Exception {
    Http.Answer answer =
        visit.site().post(action, body, "Content-Type", Visit.FORM, "Cookie", visit.cookie());
    return answer.status() == 307
        ? post(answer.headers().firstValue("Location").orElseThrow(), body)
        : visit.follow(action, answer);
  }

  private String element(String id) {
    Matcher found = Pattern.compile("(?s)<(\\w+)[^<>]* id=\"" + id + "\".*?</\\1>").matcher(html);
    assertThat(found.find()).as("#%s in: %s", id, text()).isTrue();
    return found.group();
  }

  private static String plain(String markup) {
    return unescaped(
            markup.replaceAll("</?(?:b|span|a|code)\\b[^>]*>", "").replaceAll("<[^>]*>", " "))
        .replaceAll("\\s+", " ")
        .strip();
  }

  private static String unescaped(String text) {
    return text.replace("&#34;", "\"")
        .replace("&#39;", "'")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }
}
