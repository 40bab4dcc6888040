package dev.turnlog.projections.rankings;

import dev.turnlog.schemas.Placing;

/** What one person has done in the games of one ruleset. */
record Career(String person, String name, Skill skill, int played, int won, long best) {
  static Career before(String person, Placing first) {
    return new Career(person, first.name(), Skill.NEWCOMER, 0, 0, first.total());
  }

  Career after(Placing place, boolean win, Skill now) {
    return new Career(
        person, name, now, played + 1, won + (win ? 1 : 0), Math.max(best, place.total()));
  }
}
