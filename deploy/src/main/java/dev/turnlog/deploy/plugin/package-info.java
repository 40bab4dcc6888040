/** What a game gives turnlog, and how the installed games are found. */
@NullMarked
package dev.turnlog.deploy.plugin;

import org.jspecify.annotations.NullMarked;
