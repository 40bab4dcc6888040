/** Server-Sent Events: one game's scores, and all that is public of all games. */
@NullMarked
package dev.turnlog.projections.feed;

import org.jspecify.annotations.NullMarked;
