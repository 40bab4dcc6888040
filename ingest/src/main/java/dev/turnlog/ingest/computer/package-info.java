/** Lets turnlog's own players hold seats on a site. */
@NullMarked
package dev.turnlog.ingest.computer;

import org.jspecify.annotations.NullMarked;
