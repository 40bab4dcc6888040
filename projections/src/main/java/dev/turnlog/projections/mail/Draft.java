package dev.turnlog.projections.mail;

import java.util.List;
import java.util.Optional;
import dev.turnlog.schemas.mail.ReplyTag;

/** A letter in words. {@code replyTag} is empty if no reply could count. */
record Draft(String subject, List<String> lines, Optional<ReplyTag> replyTag) {}
