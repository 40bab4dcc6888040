package dev.turnlog.processor.engine;

import dev.turnlog.schemas.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The events of one decision so far. A later rule sees an earlier one's work only through them. */
public abstract class EventDraft<S> {
  private final BiFunction<S, Event, S> evolve;
  private final List<Event> events = new ArrayList<>();
  private S state;

  protected EventDraft(S start, BiFunction<S, Event, S> evolve) {
    this.state = start;
    this.evolve = evolve;
  }

  /** As the events so far have made it. */
  public final S state() {
    return state;
  }

  public final List<Event> events() {
    return events;
  }

  public final <E extends Event> List<E> emitted(Class<E> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public final void emit(Event event) {
    events.add(event);
    state = evolve.apply(state, event);
  }
}
