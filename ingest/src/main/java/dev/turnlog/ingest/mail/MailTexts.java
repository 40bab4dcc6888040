package dev.turnlog.ingest.mail;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.files.SavedText;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeUtility;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** The texts of a mail that could hold orders: its body in each form, and its attachments. */
final class MailTexts {
  private static final int MAX_PARTS = 50;

  /** What a file that is not Unicode most likely is. */
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  private final List<String> texts = new ArrayList<>();
  private int parts;

  private MailTexts() {}

  /** The body comes before attachments, and HTML before plain text, which may have been wrapped. */
  static List<String> of(Part mail) throws MessagingException, IOException {
    MailTexts all = new MailTexts();
    all.collect(mail);
    return all.texts;
  }

  private void collect(Part part) throws MessagingException, IOException {
    if (++parts > MAX_PARTS)
      throw new MessagingException("it has more than " + MAX_PARTS + " parts");
    if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart children) {
      boolean bestLast = part.isMimeType("multipart/alternative");
      for (int i = 0; i < children.getCount(); i++)
        collect(children.getBodyPart(bestLast ? children.getCount() - 1 - i : i));
    } else if (part.isMimeType("text/*") || part.isMimeType("application/octet-stream")) {
      texts.add(textOf(part));
    }
  }

  private static String textOf(Part part) throws MessagingException, IOException {
    ContentType type = new ContentType(part.getContentType());
    String label =
        MimeUtility.javaCharset(requireNonNullElse(type.getParameter("charset"), "ascii"));
    byte[] bytes = part.getInputStream().readAllBytes();
    // A mail program labels a file without looking into it, so those labels are only a guess.
    boolean guessed =
        label.matches("(?i).*ascii|iso-8859-1")
            || (part.getFileName() != null && label.matches("(?i)utf.*"));
    String text =
        guessed || !label.matches("\\w[\\w.:-]*") || !Charset.isSupported(label)
            ? SavedText.decode(bytes, WINDOWS).body()
            : new String(bytes, Charset.forName(label));
    if (type.match("text/html")) return HtmlText.of(text);
    return "flowed".equalsIgnoreCase(type.getParameter("format"))
        ? FlowedText.joined(text, "yes".equalsIgnoreCase(type.getParameter("delsp")))
        : text;
  }
}
