package dev.turnlog.projections.hostfiles;

import dev.turnlog.projections.cactus.Message;
import dev.turnlog.projections.hostfiles.Placements.Placement;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.files.Folder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Adds a turn's messages to mess.tmp and messpnt.tmp, once. */
final class MailFiles {
  private MailFiles() {}

  /** The text comes first: until the index points at it, no one sees it. */
  static Map<String, byte[]> with(List<Message> messages, Folder folder, Placements placements)
      throws IOException {
    byte[] text = folder.read(Mail.TEXT).orElse(new byte[0]);
    List<byte[]> bodies =
        messages.stream().map(message -> Mail.scramble(message.lines(), folder.charset())).toList();
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    bodies.forEach(joined::writeBytes);
    byte[] block = joined.toByteArray();

    Optional<Placement> present = placements.find(Mail.TEXT, text, block);
    List<Mail.Pointer> ours = new ArrayList<>();
    long offset = present.map(Placement::offset).orElse(text.length);
    for (int i = 0; i < messages.size(); i++) {
      ours.add(new Mail.Pointer(messages.get(i).receiver(), offset, bodies.get(i).length));
      offset += bodies.get(i).length;
    }

    // Messages that a rehost withdraws lose their pointers. Their text stays, so that no other
    // moves.
    List<Mail.Pointer> index = new ArrayList<>(Mail.readIndex(folder));
    for (Placement old : placements.foundIn(Mail.TEXT, text)) {
      if (!present.equals(Optional.of(old)))
        index.removeIf(pointer -> old.offset() <= pointer.offset() && pointer.offset() < old.end());
    }
    if (!new HashSet<>(index).containsAll(ours)) index.addAll(ours);

    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(Mail.TEXT, present.isPresent() ? text : placements.append(Mail.TEXT, text, block));
    files.put(Mail.INDEX, Mail.encodeIndex(index));
    return files;
  }
}
