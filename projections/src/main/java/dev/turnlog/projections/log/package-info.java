/** A journal's entries in words. */
@NullMarked
package dev.turnlog.projections.log;

import org.jspecify.annotations.NullMarked;
