/** Tells the public topics and the feed who plays each game, whether it is on, and how it ended. */
@NullMarked
package dev.turnlog.projections.publish;

import org.jspecify.annotations.NullMarked;
