package dev.turnlog.schemas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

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
    return all(kind, List::of);
  }

  /**
   * What each part has. The list is made when it is first read, since a plug-in that is still being
   * loaded may touch the class that holds it.
   */
  static <T, R> List<R> all(Class<T> kind, Function<T, List<? extends R>> itemsOf) {
    return new LazyList<>(
        () -> {
          List<R> items = new ArrayList<>();
          for (Object part :
              OF_THE_PROGRAM.isPresent()
                  ? OF_THE_PROGRAM.get().ofKind(kind)
                  : ServiceLoader.load(kind, kind.getClassLoader()))
            items.addAll(itemsOf.apply(kind.cast(part)));
          return items;
        });
  }

  Iterable<?> ofKind(Class<?> kind);
}
