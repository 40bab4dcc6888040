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
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The texts of a mail that could hold orders. */
record MailTexts(String body, String plainBody, List<String> files) {
  static final MailTexts NONE = new MailTexts("", "", List.of());

  private static final int MAX_PARTS = 50;

  /** What a file that is not Unicode most likely is. */
  private static final Charset WINDOWS = Charset.forName("windows-1252");

  /**
   * {@code body} is the form that its sender saw; in the plain one, lines may have been wrapped.
   */
  static MailTexts of(Part mail) throws MessagingException, IOException {
    return of(mail, new AtomicInteger());
  }

  private static MailTexts of(Part part, AtomicInteger parts)
      throws MessagingException, IOException {
    if (parts.incrementAndGet() > MAX_PARTS)
      throw new MessagingException("it has more than " + MAX_PARTS + " parts");
    if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart children) {
      MailTexts all = NONE;
      for (int i = 0; i < children.getCount(); i++) {
        MailTexts next = of(children.getBodyPart(i), parts);
        all = part.isMimeType("multipart/alternative") ? all.orBetter(next) : all.and(next);
      }
      return all;
    }
    if (!part.isMimeType("text/*") && !part.isMimeType("application/octet-stream")) return NONE;
    String text = textOf(part);
    boolean attached =
        part.getFileName() != null
            || Part.ATTACHMENT.equalsIgnoreCase(part.getDisposition())
            || !part.isMimeType("text/*");
    return attached ? new MailTexts("", "", List.of(text)) : new MailTexts(text, text, List.of());
  }

  private MailTexts orBetter(MailTexts next) {
    return new MailTexts(
        next.body.isBlank() ? body : next.body,
        plainBody.isBlank() ? next.plainBody : plainBody,
        filesWith(next));
  }

  private MailTexts and(MailTexts next) {
    return new MailTexts(
        body + "\n" + next.body, plainBody + "\n" + next.plainBody, filesWith(next));
  }

  private List<String> filesWith(MailTexts next) {
    return Stream.concat(files.stream(), next.files.stream()).toList();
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
