/** Ratings of people across the finished games of a ruleset. */
@NullMarked
package dev.turnlog.projections.rankings;

import org.jspecify.annotations.NullMarked;
