/** The operator's commands for a site's games, people, seats and tokens. */
@NullMarked
package dev.turnlog.deploy.site;

import org.jspecify.annotations.NullMarked;
