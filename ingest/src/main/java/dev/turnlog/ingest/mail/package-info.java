/** Orders that come as replies to the site's mail. */
@NullMarked
package dev.turnlog.ingest.mail;

import org.jspecify.annotations.NullMarked;
