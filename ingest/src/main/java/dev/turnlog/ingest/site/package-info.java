/**
 * Changes to a site's people, seats, states and deadlines: how each is decided, and written to its
 * log.
 */
@NullMarked
package dev.turnlog.ingest.site;

import org.jspecify.annotations.NullMarked;
