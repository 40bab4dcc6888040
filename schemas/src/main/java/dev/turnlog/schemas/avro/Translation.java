package dev.turnlog.schemas.avro;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/** Carries a record between its current schema and another, by way of Avro's generic records. */
final class Translation<T> implements Codec<T> {
  private final Codec<T> current;
  private final Schema currentSchema;
  private final Schema otherSchema;
  private final GenericData model = new GenericData();

  Translation(Codec<T> current, Schema currentSchema, Schema otherSchema) {
    ForeignSchema.check(otherSchema);
    this.current = current;
    this.currentSchema = currentSchema;
    this.otherSchema = otherSchema;
    // The classic reader checks declared lengths against the bytes that are really there.
    model.setFastReaderEnabled(false);
  }

  @Override
  public void write(Encoder out, T value) throws IOException {
    translate(
        DecoderFactory.get().binaryDecoder(current.encode(value), null),
        currentSchema,
        otherSchema,
        out);
  }

  @Override
  public T read(BinaryDecoder in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    translate(
        in, otherSchema, currentSchema, EncoderFactory.get().directBinaryEncoder(bytes, null));
    return current.decode(bytes.toByteArray());
  }

  private void translate(BinaryDecoder in, Schema from, Schema to, Encoder out) throws IOException {
    Object generic = new GenericDatumReader<>(from, to, model).read(null, in);
    new GenericDatumWriter<>(to, model).write(generic, out);
  }
}
