/** The flags that give a site mail, and the threads that carry it. */
@NullMarked
package dev.turnlog.deploy.mail;

import org.jspecify.annotations.NullMarked;
