package dev.turnlog.schemas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Gives each module its part of every installed game, such as the rules or the presenter. Only the
 * program as a whole knows the games and their plug-ins, so it provides this as a service.
 */
public interface GameParts {
  /** Empty in a program that has only some of the modules, as a downstream service does. */
  Optional<GameParts> OF_THE_PROGRAM =
      ServiceLoader.load(GameParts.class, GameParts.class.getClassLoader()).findFirst();

  /** Without the whole program, each kind of part is a service of its own. */
  static <T> List<T> all(Class<T> kind) {
    List<T> parts = new ArrayList<>();
    for (Object part :
        OF_THE_PROGRAM.isPresent()
            ? OF_THE_PROGRAM.get().ofKind(kind)
            : ServiceLoader.load(kind, kind.getClassLoader())) parts.add(kind.cast(part));
    return List.copyOf(parts);
  }

  Iterable<?> ofKind(Class<?> kind);
}
