/**
 * A site's people, seats, states and deadlines: their events, and what every node folds them into.
 */
@NullMarked
package dev.turnlog.schemas.site;

import org.jspecify.annotations.NullMarked;
