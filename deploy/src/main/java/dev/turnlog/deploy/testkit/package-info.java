/** The checks that every game gets, for a plug-in's own tests. Only these need JUnit. */
@NullMarked
package dev.turnlog.deploy.testkit;

import org.jspecify.annotations.NullMarked;
