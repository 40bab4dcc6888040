/** Makes the journal of a game that the original add-on has scored, from its backups. */
@NullMarked
package dev.turnlog.deploy.cactus.backfill;

import org.jspecify.annotations.NullMarked;
