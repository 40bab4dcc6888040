package dev.turnlog.ingest.mail;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.mail.ReplyTag;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import java.util.List;
import java.util.Map;

/** What the headers of an incoming mail tell. */
record MailHeaders(Part mail) {
  /** By header, the values that mark a bounce or an automatic reply; RFC 3834 has the first. */
  private static final Map<String, String> AUTOMATIC =
      Map.of(
          "Auto-Submitted", "(?!no\\b).+",
          "Precedence", "bulk|junk|list|auto_reply",
          "X-Autoreply", ".+",
          "X-Autorespond", ".+",
          "X-Failed-Recipients", ".+",
          "Return-Path", "<\\s*>",
          "Content-Type", "multipart/report\\b.*",
          "From", ".*\\b(?:mailer-daemon|postmaster)(?:@.*|>|)");

  private static final int MAX_TAGS = 10;

  boolean isAutomatic() throws MessagingException {
    for (Map.Entry<String, String> mark : AUTOMATIC.entrySet())
      if (Text.cut(value(mark.getKey()), 1000).matches("(?is)" + mark.getValue())) return true;
    return false;
  }

  List<ReplyTag> tags() throws MessagingException {
    String addresses =
        String.join(" ", value("To"), value("Cc"), value("Delivered-To"), value("X-Original-To"));
    return ReplyTag.in(addresses).stream().distinct().limit(MAX_TAGS).toList();
  }

  /** The same in every copy of one message. */
  String identity() throws MessagingException {
    return value("Message-ID").isEmpty() ? value("Date") : value("Message-ID");
  }

  private String value(String name) throws MessagingException {
    String[] values = mail.getHeader(name);
    return values == null ? "" : values[0].strip();
  }
}
