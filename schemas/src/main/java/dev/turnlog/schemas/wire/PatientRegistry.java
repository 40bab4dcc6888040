package dev.turnlog.schemas.wire;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.errors.InterruptException;

/**
 * Waits out a registry's outage. A stream thread has nothing better to do: skipping the record
 * would lose it, and failing would only bring it back.
 */
public final class PatientRegistry implements SchemaRegistry {
  private static final long PAUSE_MILLIS = 500;

  private final SchemaRegistry registry;
  private final Consumer<UnavailableException> onFailure;

  /** {@code onFailure} hears of every failed try, and may throw to end the wait. */
  public PatientRegistry(SchemaRegistry registry, Consumer<UnavailableException> onFailure) {
    this.registry = registry;
    this.onFailure = onFailure;
  }

  @Override
  public int register(String subject, String schemaJson) {
    return retry(() -> registry.register(subject, schemaJson));
  }

  @Override
  public Optional<String> find(int id) {
    return retry(() -> registry.find(id));
  }

  @Override
  public Optional<String> newestUnder(String subject) {
    return retry(() -> registry.newestUnder(subject));
  }

  private <T> T retry(Supplier<T> call) {
    while (true) {
      try {
        return call.get();
      } catch (UnavailableException e) {
        onFailure.accept(e);
      }
      try {
        Thread.sleep(PAUSE_MILLIS);
      } catch (InterruptedException e) {
        throw new InterruptException(e);
      }
    }
  }
}
