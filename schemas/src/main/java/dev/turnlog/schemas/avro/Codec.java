package dev.turnlog.schemas.avro;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.Text;
import java.io.EOFException;
import java.io.IOException;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.Encoder;

/** Reads and writes values of one type as Avro binary. */
public interface Codec<T> {

  void write(Encoder out, T value) throws IOException;

  T read(BinaryDecoder in) throws IOException;

  default byte[] encode(T value) {
    return ArrayEncoder.encode(this, value);
  }

  /** Decodes exactly one value, or throws {@link BadInputException}. */
  default T decode(byte[] bytes) {
    return decode(bytes, 0);
  }

  /** Decodes exactly one value from {@code offset} on, or throws {@link BadInputException}. */
  default T decode(byte[] bytes, int offset) {
    BinaryDecoder in = new ArrayDecoder(bytes, offset);
    T value = next(in);
    if (in.remainingBytes() > 0) {
      throw new BadInputException(in.remainingBytes() + " stray bytes follow the record");
    }
    return value;
  }

  /** Reads one value that nobody vouches for, or throws {@link BadInputException}. */
  default T next(BinaryDecoder in) {
    try {
      return read(in);
    } catch (EOFException e) {
      throw new BadInputException("the record is cut short", e);
    } catch (MissingPluginException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      // Avro has no one exception for garbage, and a foreign schema may nest without end.
      throw new BadInputException(
          "the record does not fit its schema: " + Text.quote(String.valueOf(e.getMessage())), e);
    }
  }
}
