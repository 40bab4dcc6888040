package dev.turnlog.schemas.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.Sha256;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;

/**
 * Writes an Avro object container file. Unlike Avro's own writer it draws no random marker and
 * parses no schema, so equal records make equal files and a short run starts fast.
 */
public final class ContainerWriter {
  static final int MAGIC = 0x4f626a01;
  static final int MARKER_BYTES = 16;
  static final String SCHEMA_KEY = "avro.schema";
  static final String CODEC_KEY = "avro.codec";
  static final String DEFLATE = "deflate";

  private final Encoder out;
  private final byte[] marker;
  private final boolean deflated;

  ContainerWriter(OutputStream out, byte[] marker, boolean deflated) {
    this.out = EncoderFactory.get().directBinaryEncoder(out, null);
    this.marker = marker;
    this.deflated = deflated;
  }

  /** Writes the header of a new file. */
  public static ContainerWriter start(OutputStream stream, String schemaJson) throws IOException {
    return start(stream, schemaJson, Map.of());
  }

  /** Writes the header of a new file, with fields of turnlog's own. */
  public static ContainerWriter start(
      OutputStream stream, String schemaJson, Map<String, String> fields) throws IOException {
    byte[] marker = markerOf(schemaJson);
    ContainerWriter writer = new ContainerWriter(stream, marker, true);
    Encoder out = writer.out;
    out.writeFixed(ByteBuffer.allocate(4).putInt(MAGIC).array());
    out.writeLong(2L + fields.size());
    for (String text : List.of(SCHEMA_KEY, schemaJson, CODEC_KEY, DEFLATE)) out.writeString(text);
    for (Map.Entry<String, String> field : fields.entrySet()) {
      out.writeString(field.getKey());
      out.writeString(field.getValue());
    }
    out.writeMapEnd();
    out.writeFixed(marker);
    return writer;
  }

  /** A whole file in memory. */
  public static <T> byte[] pack(RecordCodec<T> codec, List<T> records) {
    return pack(codec.schemaJson(), records.stream().map(codec::encode).toList());
  }

  /** The same for records that are encoded already. */
  public static byte[] pack(String schemaJson, List<byte[]> records) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ContainerWriter writer = start(file, schemaJson);
      for (byte[] record : records) writer.append(List.of(record));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  /** Writes one block. */
  public void append(List<byte[]> records) throws IOException {
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    records.forEach(block::writeBytes);
    out.writeLong(records.size());
    out.writeBytes(deflated ? deflate(block.toByteArray()) : block.toByteArray());
    out.writeFixed(marker);
  }

  static byte[] markerOf(String schemaJson) {
    return HexFormat.of().parseHex(Sha256.hex(schemaJson.getBytes(UTF_8)), 0, 2 * MARKER_BYTES);
  }

  private static byte[] deflate(byte[] record) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    try (OutputStream stream = new DeflaterOutputStream(packed, deflater, 8192)) {
      stream.write(record);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }
}
