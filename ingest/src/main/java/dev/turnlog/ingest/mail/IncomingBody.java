package dev.turnlog.ingest.mail;

import dev.turnlog.schemas.Text;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Properties;

/** A mail's content, which is fetched only once its secret is known to be good. */
record IncomingBody(MimeMessage onServer) {
  /** The fault is in the mail, and trying again cannot mend it. */
  static final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1;

    UnreadableException(String message) {
      super(message);
    }
  }

  /** It is read from a copy, so that a broken mail and a broken connection fail differently. */
  MailTexts texts() throws MessagingException, UnreadableException {
    if (onServer.getSize() > Replies.MAX_BYTES)
      throw new UnreadableException("it may have 1 MiB at most, with its attachments");
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try {
      onServer.writeTo(copy);
    } catch (IOException e) {
      throw new MessagingException("a mail cannot be fetched", e);
    }
    try {
      return MailTexts.of(
          new MimeMessage(
              Session.getInstance(new Properties()), new ByteArrayInputStream(copy.toByteArray())));
    } catch (MessagingException | IOException e) {
      throw new UnreadableException(Text.cut(String.valueOf(e.getMessage()), 200));
    }
  }
}
