package dev.turnlog.projections.pages;

import dev.turnlog.schemas.GameOption;
import java.util.List;

/** What the host's pages must know of the rules that this node can run. */
public interface InstalledRules {
  List<String> rulesets();

  List<GameOption> optionsOf(String ruleset);

  int newestVersionOf(String ruleset);
}
