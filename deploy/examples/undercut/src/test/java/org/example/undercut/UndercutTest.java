package org.example.undercut;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.testkit.GameKit;

class UndercutTest extends GameKit {
  @Override
  protected GamePlugin game() {
    return new Undercut();
  }
}
