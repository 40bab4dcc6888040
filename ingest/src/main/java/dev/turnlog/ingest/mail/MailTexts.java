package dev.turnlog.ingest.mail;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.Text;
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

  /** In the mail's own order, which has plain text before HTML and the body before attachments. */
  static List<String> of(Part mail) throws MessagingException, IOException {
    MailTexts all = new MailTexts();
    all.collect(mail);
    return all.texts;
  }

  private void collect(Part part) throws MessagingException, IOException {
    if (++parts > MAX_PARTS)
      throw new MessagingException("it has more than " + MAX_PARTS + " parts");
    if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart children) {
      for (int i = 0; i < children.getCount(); i++) collect(children.getBodyPart(i));
    } else if (part.isMimeType("text/*") || part.isMimeType("application/octet-stream")) {
      texts.add(textOf(part));
    }
  }

  private static String textOf(Part part) throws MessagingException, IOException {
    ContentType type = new ContentType(part.getContentType());
    String named =
        MimeUtility.javaCharset(requireNonNullElse(type.getParameter("charset"), "ascii"));
    byte[] bytes = part.getInputStream().readAllBytes();
    // A mail program labels an attachment without looking into it.
    String text =
        part.getFileName() != null || named.matches("(?i).*ascii|iso-8859-1")
            ? SavedText.decode(
                    bytes, named.matches("(?i).*ascii|iso-8859-1|utf.*") ? WINDOWS : charset(named))
                .body()
            : new String(bytes, charset(named));
    if (type.match("text/html")) return HtmlText.of(text);
    return "flowed".equalsIgnoreCase(type.getParameter("format"))
        ? FlowedText.joined(text, "yes".equalsIgnoreCase(type.getParameter("delsp")))
        : text;
  }

  private static Charset charset(String name) throws MessagingException {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new MessagingException("its character set " + Text.quote(name) + " is unknown");
    }
  }
}
