/** Invitations, reports, reminders, results and answers, as mail. */
@NullMarked
package dev.turnlog.projections.mail;

import org.jspecify.annotations.NullMarked;
