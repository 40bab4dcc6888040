package dev.turnlog.deploy.bench;

import java.nio.file.Path;

/** The launchers of the two builds that are compared. */
record Builds(Path current, Path release) {}
