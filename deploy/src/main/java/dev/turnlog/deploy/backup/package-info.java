/** Saves a whole site to a folder, and brings it back. */
@NullMarked
package dev.turnlog.deploy.backup;

import org.jspecify.annotations.NullMarked;
