package dev.turnlog.ingest.forms;

import dev.turnlog.processor.site.People;
import dev.turnlog.schemas.NaturalOrder;
import dev.turnlog.schemas.Text;
import java.util.function.Predicate;

/** Makes the ids of games and people, from their names. */
final class FreeIds {
  private static final int STEM_CHARS = 40;

  private FreeIds() {}

  static String forPerson(String name, People people) {
    return like(name, "person", id -> people.withId(id).isPresent());
  }

  /** {@code otherwise} stands in for a name without a Latin letter or a digit. */
  static String like(String name, String otherwise, Predicate<String> taken) {
    String plain =
        Text.cut(
                NaturalOrder.folded(name).replaceAll("['’]", "").replaceAll("[^a-z0-9]+", "-"),
                STEM_CHARS)
            .replaceAll("^-|-$", "");
    String stem = plain.isEmpty() ? otherwise : plain;
    String id = stem;
    for (int number = 2; taken.test(id); number++) id = stem + "-" + number;
    return id;
  }
}
