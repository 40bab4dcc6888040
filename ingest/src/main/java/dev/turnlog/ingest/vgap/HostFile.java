package dev.turnlog.ingest.vgap;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** A binary file of the host program: little-endian, with names in its folder's character set. */
record HostFile(Path path, ByteBuffer bytes, Charset charset) {

  /** From the first folder that has it. */
  static HostFile read(String name, Folder... folders) throws IOException {
    for (Folder folder : folders) {
      Optional<HostFile> file = find(name, folder);
      if (file.isPresent()) return file.get();
    }
    String places =
        Arrays.stream(folders).map(f -> f.path().toString()).distinct().collect(joining(" or "));
    throw new BadInputException(name + ": missing; it should be in " + places);
  }

  static Optional<HostFile> find(String name, Folder folder) throws IOException {
    return folder
        .read(name)
        .map(
            bytes ->
                new HostFile(
                    folder.file(name),
                    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN),
                    folder.charset()));
  }

  int size() {
    return bytes.capacity();
  }

  HostFile needs(int size) {
    if (size() < size) throw damaged("cut short: it has " + size() + " bytes and needs " + size);
    return this;
  }

  BadInputException damaged(String cause) {
    return new BadInputException(path + ": " + cause);
  }

  int unsignedByte(int offset) {
    return Byte.toUnsignedInt(bytes.get(offset));
  }

  int word(int offset) {
    return bytes.getShort(offset);
  }

  int dword(int offset) {
    return bytes.getInt(offset);
  }

  /** A field that is padded with spaces, or ended early by a zero. */
  String text(int offset, int length) {
    String field = new String(bytes.array(), bytes.arrayOffset() + offset, length, charset);
    int end = field.indexOf(0);
    return Text.printable(end < 0 ? field : field.substring(0, end)).strip();
  }
}
