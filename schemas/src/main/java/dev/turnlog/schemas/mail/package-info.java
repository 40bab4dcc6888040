/** What incoming and outgoing mail share: the settings, the secrets and the outbox. */
@NullMarked
package dev.turnlog.schemas.mail;

import org.jspecify.annotations.NullMarked;
