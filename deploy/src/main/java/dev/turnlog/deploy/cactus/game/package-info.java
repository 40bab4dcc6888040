/** Gathers cactus as a plug-in, with its part in the demo. */
@NullMarked
package dev.turnlog.deploy.cactus.game;

import org.jspecify.annotations.NullMarked;
