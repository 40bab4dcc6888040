package dev.turnlog.schemas.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.avro.InvalidNumberEncodingException;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/**
 * Reads an Avro object container file, and accounts for every byte of it. Unlike Avro's own reader
 * it hands out each record's exact bytes, which a hash is of, and parses no schema to do so.
 */
public final class ContainerReader {
  private static final int MAX_HEADER_FIELDS = 64;
  private static final Set<String> OTHER_CODECS =
      Set.of("snappy", "zstandard", "bzip2", "xz", "lz4");

  private static final class OtherCodec extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final BufferedInputStream stream;
  private final BinaryDecoder file;
  private final Map<String, String> header = new HashMap<>();
  private final byte[] marker = new byte[ContainerWriter.MARKER_BYTES];
  private final boolean deflated;

  private byte[] block = new byte[0];
  private BinaryDecoder records = new ArrayDecoder(block, 0);
  private long recordsLeft;

  /** A record, and the bytes it was read from. */
  public record Stored<T>(T value, ByteBuffer bytes) {}

  public ContainerReader(InputStream source) throws IOException {
    stream =
        source instanceof BufferedInputStream buffered ? buffered : new BufferedInputStream(source);
    file = DecoderFactory.get().directBinaryDecoder(stream, null);
    try {
      readHeader();
    } catch (EOFException | InvalidNumberEncodingException e) {
      throw new BadInputException("the file is cut short or damaged in its header", e);
    }
    deflated = codec().equals(ContainerWriter.DEFLATE);
    if (!deflated && !codec().equals("null")) {
      String complaint =
          "the file is compressed with "
              + Text.quote(codec())
              + "; only deflate and null are read, so recompress it with one of those";
      throw OTHER_CODECS.contains(codec())
          ? new BadInputException(complaint, new OtherCodec())
          : new BadInputException(complaint);
    }
  }

  /** Whether a complaint is of a file that may well be whole, in a codec that Avro allows. */
  public static boolean isAboutOtherCodec(BadInputException complaint) {
    return complaint.getCause() instanceof OtherCodec;
  }

  /** All records of a file in memory, which may not unpack to more than {@code maxBytes}. */
  public static <T> List<T> unpack(RecordCodec<T> codec, byte[] file, long maxBytes) {
    try {
      ContainerReader reader = new ContainerReader(new ByteArrayInputStream(file));
      Codec<T> asWritten = codec.under(reader.schemaJson());
      List<T> values = new ArrayList<>();
      long room = maxBytes;
      for (Stored<T> next = reader.next(asWritten); next != null; next = reader.next(asWritten)) {
        room -= Math.max(1, next.bytes().remaining());
        if (room < 0)
          throw new BadInputException("the records unpack to over " + maxBytes + " bytes");
        values.add(next.value());
      }
      return values;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether a stream goes on with a container's first bytes, which are left to be read. */
  public static boolean isNextIn(BufferedInputStream stream) throws IOException {
    stream.mark(4);
    byte[] magic = stream.readNBytes(4);
    stream.reset();
    return magic.length == 4 && ByteBuffer.wrap(magic).getInt() == ContainerWriter.MAGIC;
  }

  /** Whether the file's marker is the one that turnlog derives from that schema. */
  public boolean wasStartedFor(String schemaJson) {
    return Arrays.equals(marker, ContainerWriter.markerOf(schemaJson));
  }

  public String schemaJson() {
    return headerField(ContainerWriter.SCHEMA_KEY);
  }

  /** Empty if there is no such field. */
  public String headerField(String key) {
    return header.getOrDefault(key, "");
  }

  /** A writer whose blocks can follow those of this file. */
  public ContainerWriter continuation(OutputStream out) {
    return new ContainerWriter(out, marker, deflated);
  }

  /** The next record, or null after the last. */
  public <T> @Nullable Stored<T> next(Codec<T> codec) throws IOException {
    while (recordsLeft == 0) {
      if (records.remainingBytes() > 0) throw new BadInputException("a block has bytes to spare");
      if (atEnd()) return null;
      readBlock();
    }
    int start = block.length - records.remainingBytes();
    T value = codec.next(records);
    recordsLeft--;
    return new Stored<>(
        value, ByteBuffer.wrap(block, start, block.length - records.remainingBytes() - start));
  }

  private String codec() {
    return header.getOrDefault(ContainerWriter.CODEC_KEY, "null");
  }

  private void readHeader() throws IOException {
    if (!isNextIn(stream)) throw new BadInputException("not an Avro container file");
    stream.skipNBytes(4);
    int fields = 0;
    for (long count = file.readLong(); count != 0; count = file.readLong()) {
      if (count < 0) file.readLong(); // a negative count is followed by a size in bytes
      for (long left = count; left != 0; left -= Long.signum(count)) {
        if (++fields > MAX_HEADER_FIELDS)
          throw new BadInputException("the file's header is damaged");
        header.put(new String(readSized(), UTF_8), new String(readSized(), UTF_8));
      }
    }
    file.readFixed(marker);
  }

  private void readBlock() throws IOException {
    byte[] found = new byte[marker.length];
    try {
      recordsLeft = file.readLong();
      block = readSized();
      file.readFixed(found);
    } catch (EOFException | InvalidNumberEncodingException e) {
      throw new BadInputException("the file is cut short or damaged inside a block", e);
    }
    if (recordsLeft <= 0 || !Arrays.equals(found, marker)) {
      throw new BadInputException("a block's frame is damaged");
    }
    if (deflated) block = inflate(block);
    records = new ArrayDecoder(block, 0);
  }

  private byte[] readSized() throws IOException {
    long size = file.readLong();
    if (size < 0 || size > Limits.RECORD_BYTES) {
      throw new BadInputException(
          "a length of " + size + " bytes is declared; the limit is " + Limits.RECORD_BYTES);
    }
    byte[] bytes = new byte[(int) size];
    file.readFixed(bytes);
    return bytes;
  }

  private boolean atEnd() throws IOException {
    stream.mark(1);
    boolean atEnd = stream.read() < 0;
    stream.reset();
    return atEnd;
  }

  private static byte[] inflate(byte[] packed) {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(packed);
      byte[] bytes = new byte[Math.min(3 * packed.length + 64, Limits.RECORD_BYTES + 1)];
      int size = inflater.inflate(bytes);
      while (size == bytes.length && size <= Limits.RECORD_BYTES) {
        bytes = Arrays.copyOf(bytes, Math.min(2 * size, Limits.RECORD_BYTES + 1));
        size += inflater.inflate(bytes, size, bytes.length - size);
      }
      if (size > Limits.RECORD_BYTES) {
        throw new BadInputException("a block unpacks to over " + Limits.RECORD_BYTES + " bytes");
      }
      if (!inflater.finished()) throw new DataFormatException("unfinished stream");
      return Arrays.copyOf(bytes, size);
    } catch (DataFormatException e) {
      throw new BadInputException("a block's compressed data is damaged", e);
    } finally {
      inflater.end();
    }
  }
}
