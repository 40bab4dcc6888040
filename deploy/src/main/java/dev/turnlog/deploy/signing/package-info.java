/** Key files, and the commands that keep and read signed notes. */
@NullMarked
package dev.turnlog.deploy.signing;

import org.jspecify.annotations.NullMarked;
