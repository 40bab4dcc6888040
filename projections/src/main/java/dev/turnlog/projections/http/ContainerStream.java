package dev.turnlog.projections.http;

import dev.turnlog.schemas.avro.ContainerWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** An Avro container file as a response body, made only as fast as the client reads it. */
final class ContainerStream {
  private static final int CHUNK_BYTES = 256 << 10;

  private ContainerStream() {}

  /** It ends when there are no more records. */
  static Flux<byte[]> of(String schemaJson, Supplier<List<byte[]>> records) {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    return Flux.<byte[], ContainerWriter>generate(
            () -> ContainerWriter.start(chunk, schemaJson),
            (writer, sink) -> {
              List<byte[]> next;
              try {
                do {
                  next = records.get();
                  if (!next.isEmpty()) writer.append(next);
                } while (!next.isEmpty() && chunk.size() < CHUNK_BYTES);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
              sink.next(chunk.toByteArray());
              chunk.reset();
              if (next.isEmpty()) sink.complete();
              return writer;
            })
        .subscribeOn(Schedulers.boundedElastic());
  }
}
