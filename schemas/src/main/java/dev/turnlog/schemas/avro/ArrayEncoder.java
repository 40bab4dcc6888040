package dev.turnlog.schemas.avro;

import java.util.Arrays;
import org.apache.avro.io.BinaryData;
import org.apache.avro.io.BinaryEncoder;

/** Encodes straight into a growing array. Avro's own encoders go through a buffer and a stream. */
final class ArrayEncoder extends BinaryEncoder {
  private static final int LONGEST_NUMBER = 10;
  private byte[] bytes = new byte[256];
  private int size;

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  @Override
  public void writeBoolean(boolean value) {
    reserve(1);
    size += BinaryData.encodeBoolean(value, bytes, size);
  }

  @Override
  public void writeInt(int value) {
    reserve(LONGEST_NUMBER);
    size += BinaryData.encodeInt(value, bytes, size);
  }

  @Override
  public void writeLong(long value) {
    reserve(LONGEST_NUMBER);
    size += BinaryData.encodeLong(value, bytes, size);
  }

  @Override
  public void writeFloat(float value) {
    reserve(LONGEST_NUMBER);
    size += BinaryData.encodeFloat(value, bytes, size);
  }

  @Override
  public void writeDouble(double value) {
    reserve(LONGEST_NUMBER);
    size += BinaryData.encodeDouble(value, bytes, size);
  }

  @Override
  public void writeFixed(byte[] source, int start, int length) {
    reserve(length);
    System.arraycopy(source, start, bytes, size, length);
    size += length;
  }

  @Override
  protected void writeZero() {
    writeInt(0);
  }

  @Override
  public int bytesBuffered() {
    return 0;
  }

  @Override
  public void flush() {}

  private void reserve(int more) {
    if (more > bytes.length - size) bytes = Arrays.copyOf(bytes, Math.max(4 * size, size + more));
  }
}
