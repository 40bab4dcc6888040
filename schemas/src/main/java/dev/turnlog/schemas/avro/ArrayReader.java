package dev.turnlog.schemas.avro;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.io.BinaryDecoder;

/**
 * Reads arrays up to a limit that takes in the arrays inside them. An item of two bytes can take
 * fifty in memory, so a record's size is not limit enough.
 */
final class ArrayReader {
  private static final int MAX_ITEMS = 250_000;

  /** Codecs hand each other nothing but Avro's decoder, which has no room for a count. */
  private static final ThreadLocal<ArrayReader> OF_THREAD =
      ThreadLocal.withInitial(ArrayReader::new);

  private int depth;
  private int items;

  private ArrayReader() {}

  static <T> List<T> read(BinaryDecoder in, Codec<T> item) throws IOException {
    ArrayReader reader = OF_THREAD.get();
    if (reader.depth++ == 0) reader.items = 0;
    try {
      return reader.readItems(in, item);
    } finally {
      reader.depth--;
    }
  }

  private <T> List<T> readItems(BinaryDecoder in, Codec<T> item) throws IOException {
    List<T> values = new ArrayList<>();
    for (long left = in.readArrayStart(); left > 0; left = left > 1 ? left - 1 : in.arrayNext()) {
      if (++items > MAX_ITEMS)
        throw new AvroRuntimeException("an array has over " + MAX_ITEMS + " items");
      values.add(item.read(in));
    }
    return values;
  }
}
