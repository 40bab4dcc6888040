package dev.turnlog.schemas.cactus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.files.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** The layout of the host's outgoing mail: an index in one file, scrambled text in another. */
public final class Mail {
  public static final String INDEX = "messpnt.tmp";
  public static final String TEXT = "mess.tmp";

  private static final int POINTER_BYTES = 8;
  private static final int SHIFT = 13;

  /** Pointers may overlap, so the size of the text file does not bound what they list. */
  private static final int MAX_LISTED_MIB = 16;

  /** Where one message lies in the text file; {@code offset} counts from 0. */
  public record Pointer(int receiver, long offset, int length) {}

  private Mail() {}

  /** The index of a directory; empty if it has none. */
  public static List<Pointer> readIndex(Folder folder) throws IOException {
    ByteBuffer index =
        ByteBuffer.wrap(folder.read(INDEX).orElse(new byte[2])).order(ByteOrder.LITTLE_ENDIAN);
    int count = index.remaining() < 2 ? 0 : Short.toUnsignedInt(index.getShort());
    if (index.capacity() < 2 + count * POINTER_BYTES) {
      throw new BadInputException(
          "%s: cut short: it has %s bytes and needs %s"
              .formatted(folder.file(INDEX), index.capacity(), 2 + count * POINTER_BYTES));
    }
    List<Pointer> pointers = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      pointers.add(
          new Pointer(
              index.getShort(),
              Integer.toUnsignedLong(index.getInt()) - 1,
              Short.toUnsignedInt(index.getShort())));
    }
    if (pointers.stream().mapToLong(Pointer::length).sum() > MAX_LISTED_MIB << 20) {
      throw new BadInputException(
          folder.file(INDEX)
              + ": its messages add up to more than the limit of "
              + MAX_LISTED_MIB
              + " MiB");
    }
    return pointers;
  }

  public static byte[] encodeIndex(List<Pointer> pointers) {
    if (pointers.size() > 0xffff)
      throw new BadInputException(INDEX + ": it cannot hold more than 65535 messages");
    ByteBuffer index =
        ByteBuffer.allocate(2 + pointers.size() * POINTER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    index.putShort((short) pointers.size());
    for (Pointer pointer : pointers) {
      index
          .putShort((short) pointer.receiver())
          .putInt((int) pointer.offset() + 1)
          .putShort((short) pointer.length());
    }
    return index.array();
  }

  public static List<String> unscramble(byte[] text, Pointer pointer, Charset charset) {
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    for (int i = 0; i < pointer.length(); i++) {
      byte stored = text[(int) pointer.offset() + i];
      if (stored != 0) plain.write(stored - SHIFT); // PHost ends its messages with a zero
    }
    return plain.toString(charset).lines().toList();
  }

  public static byte[] scramble(List<String> lines, Charset charset) {
    String text = String.join("\r", lines) + "\r";
    byte[] ascii = text.getBytes(UTF_8);
    if (ascii.length == text.length()) {
      for (int i = 0; i < ascii.length; i++) ascii[i] = (byte) (ascii[i] + SHIFT);
      return ascii;
    }
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    for (int letter : text.codePoints().toArray()) {
      byte[] plain = Character.toString(letter).getBytes(charset);
      for (byte one : wrapsAround(plain) ? withoutAccents(letter) : plain)
        stored.write(one + SHIFT);
    }
    return stored.toByteArray();
  }

  /** The last 13 characters of a code page would become control codes. */
  private static boolean wrapsAround(byte[] letter) {
    return Byte.toUnsignedInt(letter[0]) + SHIFT > 0xff;
  }

  private static byte[] withoutAccents(int letter) {
    return Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD)
        .replaceAll("\\P{ASCII}", "")
        .getBytes(US_ASCII);
  }
}
