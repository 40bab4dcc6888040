package dev.turnlog.schemas;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list that is made when it is first read. If that fails, the next reader tries again. */
final class LazyList<T> extends AbstractList<T> {
  private final Supplier<List<T>> make;
  private final AtomicReference<@Nullable List<T>> made = new AtomicReference<>();

  LazyList(Supplier<List<T>> make) {
    this.make = make;
  }

  @Override
  public T get(int index) {
    return items().get(index);
  }

  @Override
  public int size() {
    return items().size();
  }

  @Override
  public Iterator<T> iterator() {
    return items().iterator();
  }

  @Override
  public Stream<T> stream() {
    return items().stream();
  }

  /** Without a lock, which the thread that loads the plug-ins could come to wait for. */
  private List<T> items() {
    if (made.get() == null) made.compareAndSet(null, List.copyOf(make.get()));
    return requireNonNull(made.get());
  }
}
