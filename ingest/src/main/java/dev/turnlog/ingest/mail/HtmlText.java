package dev.turnlog.ingest.mail;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The lines of an HTML mail as its sender saw them, with {@code >} before the quoted ones. */
final class HtmlText implements NodeVisitor {
  private final StringBuilder text = new StringBuilder();
  private boolean atLineStart = true;
  private int quotations;
  private int preformatted;

  private HtmlText() {}

  static String of(String html) {
    HtmlText lines = new HtmlText();
    Jsoup.parse(html).body().traverse(lines);
    return lines.text.toString();
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof Element element) pass(element, 1);
    if (!(node instanceof TextNode words)) return;
    String[] lines =
        preformatted > 0 ? words.getWholeText().split("\\R", -1) : new String[] {words.text()};
    for (int i = 0; i < lines.length; i++) {
      if (i > 0) endLine();
      if (atLineStart && lines[i].isBlank()) continue;
      text.append(atLineStart && quotations > 0 ? "> " : "").append(lines[i]);
      atLineStart = false;
    }
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element element) pass(element, -1);
  }

  private void pass(Element element, int inwards) {
    // An empty line shows that the next is not the rest of a wrapped one.
    if (element.nameIs("blockquote") || (element.nameIs("br") && inwards > 0 && atLineStart)) {
      endLine();
      text.append('\n');
    }
    if (element.isBlock() || element.nameIs("br")) endLine();
    // Gmail indents with a blockquote that has no border.
    if (element.nameIs("blockquote")
        && !element.attr("style").replace(" ", "").contains("40px;border:none"))
      quotations += inwards;
    if (element.nameIs("pre") || element.attr("style").matches("(?is).*white-space:\\s*pre.*"))
      preformatted += inwards;
  }

  private void endLine() {
    if (!atLineStart) text.append('\n');
    atLineStart = true;
  }
}
